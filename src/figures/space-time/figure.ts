import { countWhile } from '../../model/bisect';
import type { TraceSetting } from '../../model/trace';
import { isDrop, type MessageView } from '../../model/trace-view';
import { formatNumber } from '../../model/wording';
import { textWidth } from '../drawing/surface';
import { between, clamp, type Point, type Size } from '../geometry';
import { LOST_AT } from '../message-places';
import { markOf } from '../narration';
import { ticksWithin } from '../ticks';
import type { Stretch } from './stretch';

export const NAME_FONT = 12;
/** Room for the key above the lanes, and for the times below them. */
const [ABOVE, BELOW] = [24, 20];
const NARROWEST_LANE = 13;
const WIDEST_LANE = 64;
const TICK_GAP = 64;
/** How far a line runs on before its first step and after its last. */
const LEAD = 14;

export function lanesThatFit(height: number): number {
  return Math.max(2, Math.floor((height - ABOVE - BELOW) / NARROWEST_LANE));
}

export function heightFor(lanes: number, gap: number): number {
  return ABOVE + BELOW + lanes * gap;
}

/** A message's line. An end is `open` where it leads out of the picture. */
export interface Arrow {
  message: MessageView;
  from: Point;
  to: Point;
  end: 'arrives' | 'dropped' | 'open';
  /** Its other process has no lane. */
  isStub: boolean;
}

/** A stretch of a run fitted to a view, in pixels. Time runs to the right. */
export class SpaceTimeFigure {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly laneGap: number;
  /** By row of the stretch. */
  readonly columns: number[];
  private readonly laneOf: Map<number, number>;
  private readonly start: number;
  private readonly end: number;
  private readonly toScale: boolean;

  constructor(
    readonly setting: TraceSetting,
    readonly stretch: Stretch,
    readonly size: Size,
    toScale: boolean,
  ) {
    const { lanes, steps } = stretch;
    this.left = 12 + Math.max(...lanes.map((process) => textWidth(markOf(setting, process), NAME_FONT)));
    this.right = size.width - 4;
    const room = size.height - ABOVE - BELOW;
    this.laneGap = Math.min(WIDEST_LANE, room / lanes.length);
    this.top = ABOVE + (room - this.laneGap * lanes.length) / 2;
    this.bottom = this.top + this.laneGap * lanes.length;
    this.laneOf = new Map(lanes.map((process, lane) => [process, lane]));
    [this.start, this.end] = [steps[0]?.time ?? 0, steps.at(-1)?.time ?? 0];
    this.toScale = toScale && this.end > this.start;
    this.columns = steps.map(({ time }, row) =>
      this.toScale ? this.scaled(time) : this.across(row / (steps.length - 1 || 1)),
    );
  }

  /** NaN for a process that has no lane. */
  y(process: number): number {
    return this.top + ((this.laneOf.get(process) ?? NaN) + 0.5) * this.laneGap;
  }

  /** Of the last step shown up to this one, or of an edge beyond them all. */
  x(step: number): number {
    const { steps } = this.stretch;
    if (step > (steps.at(-1)?.index ?? -1)) return this.right;
    return this.columns[this.rowsBefore(step + 1) - 1] ?? this.left;
  }

  /** Of the moment after `position` steps, when the clock shows `time`. */
  playhead(position: number, time: number): number {
    const row = this.rowsBefore(position) - 1;
    const [last, next] = [this.stretch.steps[row], this.stretch.steps[row + 1]];
    if (!last || !next) return last && position === last.index + 1 ? this.columns[row] : this.x(position - 1);
    return between(
      this.columns[row],
      this.columns[row + 1],
      clamp((time - last.time) / (next.time - last.time), 0, 1) || 0,
    );
  }

  ticks(): { x: number; text: string }[] {
    if (this.toScale) {
      const times = ticksWithin(this.start, this.end, (this.right - this.left) / TICK_GAP);
      return times.map((time) => ({ x: this.scaled(time), text: formatNumber(time) }));
    }
    let last = { x: -Infinity, text: '' };
    return this.stretch.steps.flatMap(({ time }, row) => {
      const tick = { x: this.columns[row], text: formatNumber(time, 2) };
      return tick.x - last.x < TICK_GAP || tick.text === last.text ? [] : [(last = tick)];
    });
  }

  arrows(): Arrow[] {
    const { steps, before } = this.stretch;
    const handled = steps.flatMap(({ received, sent }) => (received ? [received, ...sent] : sent));
    const messages = new Map([...before.inFlight, ...handled].map((message) => [message.index, message]));
    return [...messages.values()].flatMap((message) => this.arrow(message) ?? []);
  }

  private arrow(message: MessageView): Arrow | undefined {
    const { sentIn, sentAt, endsIn, endsAt, fate } = message;
    const { steps } = this.stretch;
    const startsHere = steps.length > 0 && sentIn >= steps[0].index;
    const endsHere = endsIn !== null && endsIn <= (steps.at(-1)?.index ?? -1);
    const from = { x: this.x(sentIn), y: this.y(message.from) };
    const to = { x: this.x(endsIn ?? Infinity), y: this.y(message.to) };
    const end = !endsHere ? 'open' : isDrop(fate) ? 'dropped' : 'arrives';
    const stub = Math.min(this.laneGap * 0.6, 12) * Math.sign(message.to - message.from);
    if (Number.isNaN(to.y))
      return startsHere
        ? { message, from, to: { x: from.x + 7, y: from.y + stub }, end: 'open', isStub: true }
        : undefined;
    if (Number.isNaN(from.y))
      return endsHere ? { message, from: { x: to.x - 7, y: to.y - stub }, to, end, isStub: true } : undefined;

    // Where the picture cuts a journey, the line has come as far as the message has by then.
    const doneBy = (time: number) => clamp((time - sentAt) / ((endsAt ?? Infinity) - sentAt), 0.1, 0.9) || 0.5;
    const [first, last] = [startsHere ? 0 : doneBy(this.start), endsHere ? 1 : doneBy(this.end)];
    const reach = fate === 'loss' || fate === 'cut' ? LOST_AT : 1;
    const yAt = (done: number) => between(from.y, to.y, done * reach);
    return { message, from: { x: from.x, y: yAt(first) }, to: { x: to.x, y: yAt(last) }, end, isStub: false };
  }

  private rowsBefore(position: number): number {
    const { steps } = this.stretch;
    return countWhile(steps.length, (row) => steps[row].index < position);
  }

  private scaled(time: number): number {
    return this.across((time - this.start) / (this.end - this.start));
  }

  private across(share: number): number {
    return between(this.left + LEAD, this.right - 2 * LEAD, share);
  }
}
