import { failuresOf } from '../jobs/failures';
import type { TestCase } from './junit';
import { formatInCode } from './problems';
import type { Origin, Reported } from './report';

/** A result in brief, as a test. `error` is a fault in the algorithm's code. */
export interface Mark {
  scenario: string;
  status: 'passed' | 'failed' | 'incomplete' | 'error';
  /** Why it has not passed. */
  reasons: string[];
  seconds?: number;
  printed?: string;
}

export function markOf(result: Reported, { path, locate }: Origin): Mark {
  const { scenario, outcome, error, expectations, stopped } = result;
  if (error !== null) {
    const reason = error.place ? formatInCode(error.place, error.message) : error.message;
    return { scenario, status: 'error', reasons: [reason] };
  }
  if (outcome === 'passed') return { scenario, status: outcome, reasons: [] };
  const reasons = failuresOf(result).map(({ message, span }) =>
    span ? `${message} (${path}:${locate(span.start).line})` : message,
  );
  if (stopped !== undefined) reasons.push(stopped);
  const open = expectations.filter(({ holds }) => holds === null).map(({ text, actual }) => `${text}: ${actual}`);
  return { scenario, status: outcome, reasons: [reasons, open].find(({ length }) => length) ?? ['It was cancelled.'] };
}

export function testCaseOf({ scenario, status, reasons, seconds, printed }: Mark): TestCase {
  const element = status === 'failed' ? 'failure' : 'error';
  const trouble = status === 'passed' ? undefined : ({ element, type: status, lines: reasons } as const);
  return { name: scenario, seconds, trouble, printed };
}
