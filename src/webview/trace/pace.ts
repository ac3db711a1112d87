import { clamp } from '../../figures/geometry';

/** All in seconds, at normal speed. */
const USUAL_BEAT = 0.7;
const LONGEST_BEAT = 1.6;
const LONGEST_PLAY = 60;
/** As a power of two. */
const FASTEST = 5;

/**
 * Play follows simulated time, within limits. The wait for a step, its *beat*, is never so long that an idle stretch
 * drags, nor so short that simultaneous steps pass unseen.
 */
export class Pace {
  /** Simulated time for each second of play. */
  readonly timePerSecond: number;
  readonly shortestBeat: number;

  constructor({ steps, duration }: { steps: number; duration: number }) {
    const meanBeat = Math.min(USUAL_BEAT, LONGEST_PLAY / steps);
    this.timePerSecond = duration / (meanBeat * steps) || 1;
    this.shortestBeat = meanBeat / 2;
  }

  /** Powers of two, from slow enough to read each step of this run to fast enough to cross it in a second or two. */
  speeds(): number[] {
    const slowest = Math.floor(Math.log2((2 * this.shortestBeat) / USUAL_BEAT)) - 2;
    return Array.from({ length: FASTEST - slowest + 1 }, (_, index) => 2 ** (slowest + index));
  }

  /** The seconds to spend between two steps that lie `gap` apart in simulated time. */
  beat(gap: number): number {
    return clamp(gap / this.timePerSecond, this.shortestBeat, LONGEST_BEAT);
  }
}
