import { AlgorithmError } from '../../engine/algorithm-error';
import type { Protocol } from '../../model/algorithm';
import type { Election } from '../../model/election';
import { Interrupted, timedCall } from '../timed-call';
import { PATIENCE_MS, SECOND_PATIENCE_MS } from './guards';

const HANDLERS = ['init', 'start', 'receive', 'timeout', 'suspect', 'recover', 'invariant'] as const;
/** A loop's own guard gets to speak first, because it knows the line. */
const MARGIN_MS = 1000;

/** The texts of the handlers that have been stopped in this thread. */
const stalled = new Set<string>();

/**
 * For short work on an election. Timing a step costs as much as a thousand steps, so the work is timed as a whole, and
 * only if that is slow is it done again with each step timed.
 */
export function stoppingSlowSteps<Result>(election: Election, work: (election: Election) => Result): Result {
  if (isDebugged()) return work(election);
  const { protocol } = election;
  try {
    if (!HANDLERS.some((name) => stalled.has(String(protocol[name]))))
      return timedCall(() => work(election), { timeout: PATIENCE_MS + MARGIN_MS });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  const handlers = HANDLERS.map((name) => [name, protocol[name] && timed(protocol, name)]);
  return work({ ...election, protocol: { ...protocol, ...Object.fromEntries(handlers) } });
}

/** A step that waits at a breakpoint is no fault. */
function isDebugged(): boolean {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- An import would load it at every start.
  return (require('node:inspector') as typeof import('node:inspector')).url() !== undefined;
}

function timed(protocol: Protocol, name: (typeof HANDLERS)[number]): (...given: unknown[]) => unknown {
  const handler = protocol[name] as (...given: unknown[]) => unknown;
  const text = String(handler);
  return (...given) => {
    try {
      const timeout = stalled.has(text) ? SECOND_PATIENCE_MS : PATIENCE_MS + MARGIN_MS;
      return timedCall(() => handler.apply(protocol, given), { timeout });
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      stalled.add(text);
      throw new AlgorithmError(
        `\`${name}\` had not returned after ${PATIENCE_MS / 1000} seconds. Look for a recursion or a regular expression that runs away.`,
      );
    }
  };
}
