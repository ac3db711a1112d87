import { between } from '../../figures/geometry';
import type { Frame } from '../../model/trace/view/view';

/** Enough of a broadcast to name it. */
export const MOST_SENT = 3;

/** The simulated time when `progress` of the wait for the next step has passed. */
export function timeWithin(frame: Frame, progress: number): number {
  return between(frame.time, frame.nextTime, progress);
}
