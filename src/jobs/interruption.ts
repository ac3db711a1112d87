import { Script } from 'node:vm';
import { unmute } from './modules/module-console';

// Work that holds the thread hears no signal and no timer. V8 can still end it, even within a regular expression, if it
// was called from a script.

export class Interrupted extends Error {
  constructor(readonly byCtrlC: boolean) {
    super(byCtrlC ? 'cancelled' : 'the time limit was reached');
  }
}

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

/** It may throw `Interrupted`, and then no `finally` within `work` has run. */
export function interruptibly<Result>(work: () => Result): Result {
  if (deadline === undefined || isInside) return work();
  const timeout = deadline === Infinity ? undefined : Math.max(1, Math.ceil(deadline - performance.now()));
  const key = 'election-lab work';
  Reflect.set(globalThis, Symbol.for(key), work);
  isInside = true;
  try {
    const call = new Script(`globalThis[Symbol.for('${key}')]()`);
    return call.runInThisContext({ timeout, breakOnSigint: true, displayErrors: false }) as Result;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED' && code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    unmute();
    throw new Interrupted(code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED');
  } finally {
    isInside = false;
  }
}
