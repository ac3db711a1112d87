import type { Outcome } from '../model/result';

export const BAD_INPUT = 2;

/** A failure outranks an incomplete run, because it is certain. */
export function exitStatus(outcomes: Outcome[]): number {
  if (outcomes.includes('failed')) return 1;
  return outcomes.includes('incomplete') ? 3 : 0;
}
