import { between } from '../../figures/geometry';
import { drawnDetail, type Moment } from '../../figures/network/scene';
import type { TraceSetting } from '../../model/trace';
import type { TraceSource } from '../hosts/host';

/** Enough of a broadcast to name it. */
export const MOST_SENT = 3;

/** What the viewer holds of one position. */
export interface Frame extends Moment {
  /** The time of the next step, or at the end the frame's own. */
  nextTime: number;
}

export async function loadFrame(setting: TraceSetting, source: TraceSource, position: number): Promise<Frame> {
  const [snapshot, steps] = await Promise.all([
    source.snapshot(position, drawnDetail(setting)),
    source.steps(Math.max(0, position - 1), 2, MOST_SENT),
  ]);
  const stepAt = (wanted: number) => steps.find(({ index }) => index === wanted);
  return { ...snapshot, step: stepAt(position - 1), nextTime: stepAt(position)?.time ?? snapshot.time };
}

/** The simulated time when `progress` of the wait for the next step has passed. */
export function timeWithin(frame: Frame, progress: number): number {
  return between(frame.time, frame.nextTime, progress);
}
