import { NotPlainError } from '../model/plain-data';
import type { AlgorithmFailure } from '../model/result';
import type { Cause } from '../model/trace/trace';

/** An algorithm broke the rules of the interface. That is a fault in its code, and no verdict on the election. */
export class AlgorithmError extends Error {}

const HANDLERS: Partial<Record<Cause, string>> = {
  start: 'start',
  tick: 'start',
  timeout: 'timeout',
  notice: 'suspect',
  recovery: 'recover',
};

export function handlerFor(cause: Cause): string {
  return HANDLERS[cause] ?? 'receive';
}

/** Whatever a handler threw, or was caught doing. */
export function failureOf(error: unknown, handler: string): AlgorithmFailure {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  if (error instanceof NotPlainError) {
    return { message: `States and messages must be plain data, but one holds ${error.message}.`, handler, stack };
  }
  return {
    message: error instanceof AlgorithmError ? error.message : `The algorithm threw ${String(error)}`,
    handler,
    stack,
  };
}

export function changedMessage(kind: string): AlgorithmError {
  return new AlgorithmError(`A ${kind} message changed after it was sent. Send a new one instead.`);
}
