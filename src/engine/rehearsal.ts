import type { Election } from '../model/election';
import { CAUSES, type Integers, type Trace } from '../model/trace/trace';
import { handlerFor } from './algorithm-error';
import type { Capacity } from './recording/recorder';
import { record, type Recording } from './simulate';

/** docs/own-algorithms.md lists these. */
const OPENING: Capacity = { steps: 2000, messages: 50_000, weight: 500_000 };
const MOST_CHANNELS = 100_000;

/**
 * Records the opening of a run twice, which finds the faults that an untraced run does not look for. Gives the run up to
 * the first of them, or nothing if there is none.
 */
export function rehearse(election: Election): Recording | undefined {
  if (election.network.peer.length > MOST_CHANNELS) return undefined;
  const first = record(election, OPENING);
  if (first.findings.error !== null) return first;
  const second = record(election, OPENING);
  if (second.findings.error !== null) return second;

  const steps = stepsUntilParting(first.trace, second.trace);
  if (steps === undefined) return undefined;
  const handler = steps === 0 ? 'init' : handlerFor(CAUSES[first.trace.steps.cause[steps - 1]]);
  const message = `\`${handler}\` did not repeat itself in a second run. Keep every variable in \`process.state\`, and use \`process.roll\` for chance.`;
  const { findings, trace } = record(election, { ...OPENING, steps });
  trace.setting.complete = false;
  const error = { message, handler, stack: '' };
  return { trace, findings: { ...findings, verdict: 'incomplete', violations: [], cutShort: message, error } };
}

/** Counts the step that differs. The first states are step 0. */
function stepsUntilParting(one: Trace, other: Trace): number | undefined {
  for (let steps = 0; steps <= one.steps.time.length; steps++) {
    if (JSON.stringify(deedsOf(one, steps)) !== JSON.stringify(deedsOf(other, steps))) return steps;
  }
  return undefined;
}

/** What a step changed and sent. All else in a run follows from that. */
function deedsOf({ steps, changes, messages, cells, shapes, constants, initial }: Trace, count: number): unknown[] {
  const values = (encoded: Integers) => Array.from(encoded, (cell) => (cell < 0 ? [constants[~cell]] : cell));
  if (count === 0) return values(initial);
  const changed = [steps.firstChange[count - 1], steps.firstChange[count]];
  const sent = [steps.firstMessage[count - 1], steps.firstMessage[count]];
  const contents = Array.from(messages.content.subarray(...sent), (at) => {
    const shape = shapes[cells[at]];
    return [shape, values(cells.subarray(at + 1, at + 1 + shape.fields.length))];
  });
  return [
    steps.rule[count - 1],
    [...changes.variable.subarray(...changed)],
    values(changes.cell.subarray(...changed)),
    [...messages.port.subarray(...sent)],
    contents,
  ];
}
