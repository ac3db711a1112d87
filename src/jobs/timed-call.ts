import { Script } from 'node:vm';

export class Interrupted extends Error {
  constructor(readonly byCtrlC: boolean) {
    super(byCtrlC ? 'cancelled' : 'the time limit was reached');
  }
}

const KEY = 'election-lab timed call';
let call: Script | undefined;

/**
 * Work that holds the thread hears no signal and no timer. V8 can still end it, even within a regular expression, if a
 * script called it. This then throws `Interrupted`, and no `catch` or `finally` within `work` has run.
 */
export function timedCall<Result>(work: () => Result, ends: { timeout?: number; breakOnSigint?: boolean }): Result {
  call ??= new Script(`globalThis[Symbol.for('${KEY}')]()`);
  Reflect.set(globalThis, Symbol.for(KEY), work);
  try {
    return call.runInThisContext({ ...ends, displayErrors: false }) as Result;
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED' && code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Interrupted(code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED');
  } finally {
    Reflect.deleteProperty(globalThis, Symbol.for(KEY));
  }
}
