import { between } from '../../figures/geometry';
import { STATUS_VARIABLE, type TraceSetting } from '../../model/trace';
import type { Snapshot, StepView } from '../../model/trace-view';
import type { TraceSource } from '../hosts/host';

/** More dots than this tell the eye nothing new. */
const MOST_MESSAGES = 1500;
/** Enough of a broadcast to name it. */
export const MOST_SENT = 3;

/** What the viewer holds of one position. */
export interface Frame extends Snapshot {
  /** The step that led here. */
  step: StepView | undefined;
  /** The time of the next step, or at the end the frame's own. */
  nextTime: number;
}

/** The index of the algorithm's variable that a display hint names, or −1. */
export function displayed({ variables, display }: TraceSetting, hint: keyof TraceSetting['display']): number {
  return variables.findIndex(({ name, owner }) => owner === 'algorithm' && name === display[hint]);
}

export async function loadFrame(setting: TraceSetting, source: TraceSource, position: number): Promise<Frame> {
  const variables = [
    STATUS_VARIABLE,
    ...(['badge', 'arrow', 'colour'] as const).map((hint) => displayed(setting, hint)),
  ];
  const [snapshot, steps] = await Promise.all([
    source.snapshot(position, { variables, messages: MOST_MESSAGES }),
    source.steps(Math.max(0, position - 1), 2, MOST_SENT),
  ]);
  const stepAt = (wanted: number) => steps.find(({ index }) => index === wanted);
  return { ...snapshot, step: stepAt(position - 1), nextTime: stepAt(position)?.time ?? snapshot.time };
}

/** The simulated time when `progress` of the wait for the next step has passed. */
export function timeWithin(frame: Frame, progress: number): number {
  return between(frame.time, frame.nextTime, progress);
}
