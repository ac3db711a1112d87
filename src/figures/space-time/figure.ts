import { countWhile } from '../../model/bisect';
import type { TraceSetting } from '../../model/trace/trace';
import type { StepView } from '../../model/trace/view/view';
import { formatNumber } from '../../model/wording';
import { textWidth } from '../drawing/surface';
import { between, clamp, type Size } from '../geometry';
import { markOf } from '../narration';
import { ticksWithin } from '../ticks';
import type { Stretch } from './stretch';

export const NAME_FONT = 12;
export const SMALL_FONT = 10;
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
  /** The times of its first step and of its last. */
  readonly start: number;
  readonly end: number;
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
    const places = evenPlaces(steps);
    const last = places.at(-1) || 1;
    this.columns = steps.map(({ time }, row) => (this.toScale ? this.scaled(time) : this.across(places[row] / last)));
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
      const tick = { x: this.columns[row], text: formatNumber(Number(time.toFixed(2))) };
      return tick.x - last.x < TICK_GAP || tick.text === last.text ? [] : [(last = tick)];
    });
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

/** Each step has a column of its own, except that processes which act at once and unprompted share one. */
function evenPlaces(steps: StepView[]): number[] {
  let place = -1;
  const sharing = new Set<number>();
  return steps.map(({ time, cause, process, received }, row) => {
    const joins = !received && time === steps[row - 1]?.time && cause === steps[row - 1].cause && !sharing.has(process);
    if (!joins) sharing.clear();
    sharing.add(process);
    return joins ? place : ++place;
  });
}
