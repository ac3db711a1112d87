import type { TraceOutline } from '../../model/trace/view/view';

/** How far into the run a moment lies, from 0 to 1. A run that takes no time is spread out by its steps. */
export function shareOfRun({ duration, steps, untimed }: TraceOutline, time: number, step: number): number {
  return duration > 0 && !untimed ? time / duration : step / (steps || 1);
}
