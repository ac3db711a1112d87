import { clamp } from '../../figures/geometry';

/** All in seconds, at normal speed. */
const USUAL_BEAT = 0.7;
const LONGEST_BEAT = 1.6;
const LONGEST_PLAY = 60;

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

  /** The seconds to spend between two steps that lie `gap` apart in simulated time. */
  beat(gap: number): number {
    return clamp(gap / this.timePerSecond, this.shortestBeat, LONGEST_BEAT);
  }
}
