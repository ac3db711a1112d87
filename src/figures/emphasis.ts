import { isOwnStep, type Cone, type Emphasis, type MessageView, type StepView } from '../model/trace/view/view';
import type { Ink } from './drawing/colours';
import { distance, poseAt, routeLength, clamp, type Point } from './geometry';

export type Relation = 'past' | 'future';
export const RELATION_INKS: Record<Relation, Ink> = { past: 'accent', future: 'good' };

/** How a step stands to the cone's own, which is in its past. */
export function relationOf(cone: Cone, { index, process, cause, received }: StepView): Relation | undefined {
  if (index === cone.step) return 'past';
  if (!isOwnStep(cause)) return received && received.sentIn >= cone.future[received.from] ? 'future' : undefined;
  if (index <= cone.past[process]) return 'past';
  return index >= cone.future[process] ? 'future' : undefined;
}

/** Tells whether a message stands out. Nothing where none is dimmed. */
export function litMessages({ cone, token, process }: Emphasis): ((message: MessageView) => boolean) | undefined {
  if (token) {
    const hops = new Set(token.map(({ index }) => index));
    return ({ index }) => hops.has(index);
  }
  if (cone) {
    return ({ from, to, sentIn, endsIn, fate }) =>
      sentIn >= cone.future[from] || endsIn === cone.step || (fate === 'delivery' && Number(endsIn) <= cone.past[to]);
  }
  return process === undefined ? undefined : ({ from, to }) => from === process || to === process;
}

export type Picked = { process: number } | { message: number } | { step: number };

/** Something that can be clicked: all within `reach` of a point or, with `to`, of a line. */
export interface Target {
  at: Point;
  to?: Point;
  reach: number;
  pick: Picked;
}

/** The nearest target in reach. A point wins over a line, which would otherwise cover it. */
export function pickAt(targets: Target[], point: Point): Picked | undefined {
  let best = { score: Infinity, pick: undefined as Picked | undefined };
  for (const { at, to, reach, pick } of targets) {
    const gap = distance(point, to ? nearestOn(at, to, point) : at);
    const score = gap / reach + (to ? 1 : 0);
    if (gap <= reach && score < best.score) best = { score, pick };
  }
  return best.pick;
}

function nearestOn(from: Point, to: Point, { x, y }: Point): Point {
  const route = [{ kind: 'line', from, to }] as const;
  const length = routeLength(route);
  const along = ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
  return poseAt(route, clamp(along || 0, 0, length));
}
