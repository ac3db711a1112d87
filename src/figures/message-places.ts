import type { MessageView } from '../model/trace/view/view';
import {
  between,
  clamp,
  moved,
  poseAt,
  QUARTER_TURN,
  routeLength,
  toEdge,
  type Box,
  type Pose,
  type Size,
} from './geometry';
import type { NetworkFigure } from './network-figure';

/** A message that the network loses gets only this far. */
export const LOST_AT = 0.55;

/** How much of its journey a message has made by `time`. One that outlasts the trace is half way at the trace's end. */
export function journeyDone({ sentAt, endsAt, fate }: MessageView, time: number, duration: number): number {
  const takes = endsAt === null ? 2 * (duration - sentAt) : endsAt - sentAt;
  const reach = fate === 'loss' || fate === 'cut' ? LOST_AT : 1;
  return takes > 0 ? reach * clamp((time - sentAt) / takes, 0, 1) : 0.5;
}

/** Messages travel from rim to rim, and stay clear of both by half their own `size`. */
export function messagePose(figure: NetworkFigure, message: MessageView, done: number, size: Size): Pose {
  const route = figure.route(message);
  const length = routeLength(route);
  const clearance = (at: number) => Math.min(figure.radius + toEdge(size, poseAt(route, at).angle) + 8, length * 0.42);
  return poseAt(route, between(clearance(0), length - clearance(length), done));
}

/** Hands out places for labels so that none covers another. */
export class LabelPlaces {
  private readonly taken: Box[] = [];

  /** A label that stood more than `reach` from its link would seem to belong to another. */
  constructor(
    private readonly view: Size,
    private readonly reach: number,
  ) {}

  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** On the link if there is room, else beside it: first on the traveller's right. */
  claim(pose: Pose, size: Size): Box | undefined {
    const sideways = pose.angle + QUARTER_TURN;
    const lane = 2 * toEdge(size, sideways) + 2;
    for (const lanes of [0, 0.5, -0.5, 1, -1]) {
      if (Math.abs(lanes * lane) > this.reach) break;
      const { x, y } = moved(pose, sideways, lanes * lane);
      const box = { x: clamp(x, size.width / 2, this.view.width - size.width / 2), y, ...size };
      if (this.taken.some((other) => overlap(box, other))) continue;
      this.reserve(box);
      return box;
    }
    return undefined;
  }
}

function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  );
}
