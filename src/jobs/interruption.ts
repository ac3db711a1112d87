import { unmute } from './modules/module-console';
import { Interrupted, timedCall } from './timed-call';

/** Absent wherever nothing may be interrupted, as in the library. */
let deadline: number | undefined;
let isInside = false;

/** While `work` lasts, Ctrl-C or the end of these seconds ends whatever it does `interruptibly`. */
export async function allowingInterruption<Result>(
  work: () => Result | Promise<Result>,
  seconds = Infinity,
): Promise<Result> {
  deadline = performance.now() + 1000 * seconds;
  try {
    return await interruptibly(work);
  } finally {
    deadline = undefined;
  }
}

/** For work that holds the thread. It may throw `Interrupted`. */
export function interruptibly<Result>(work: () => Result): Result {
  if (deadline === undefined || isInside) return work();
  const timeout = deadline === Infinity ? undefined : Math.max(1, Math.ceil(deadline - performance.now()));
  isInside = true;
  try {
    return timedCall(work, { timeout, breakOnSigint: true });
  } catch (error) {
    if (error instanceof Interrupted) unmute();
    throw error;
  } finally {
    isInside = false;
  }
}
