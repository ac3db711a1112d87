import { STATUSES } from '../../model/process';
import type { RunResult } from '../../model/result';
import { STATUS_VARIABLE } from '../../model/trace/trace';
import type { TraceReader } from '../../model/trace/reader/reader';
import { isHelper, isOwnStep, type MessageView, type StepView } from '../../model/trace/view/view';
import { nameOf } from '../../model/trace/view/words';
import { sentence } from '../narration';
import { onOneLine } from './sheet';

const STEPS_AT_ONCE = 4096;
/** Tells ShiViz how to read the log. The empty line after it says that there is one run. */
const SHIVIZ_PATTERN = String.raw`(?<host>\S*) (?<clock>{.*})\n(?<event>.*)`;

/** The text for each of the first `length` steps, in pieces, since the whole may be longer than a string can be. */
function* inPieces(reader: TraceReader, length: number, textOf: (step: StepView) => string): Generator<string> {
  for (let from = 0; from < length; from += STEPS_AT_ONCE) {
    yield reader
      .steps(from, Math.min(STEPS_AT_ONCE, length - from))
      .map(textOf)
      .join('');
  }
}

/** A line for the run, and then one for each step. Processes are given by ID, and steps are counted from 1. */
export function* jsonLines(result: RunResult, reader: TraceReader): Generator<string> {
  const { setting, steps } = reader.trace;
  const idOf = (process: number) => (isHelper(setting, process) ? setting.helper : (setting.ids[process] ?? null));
  const message = ({ index, kind, fields, from, to }: MessageView) => ({
    number: index,
    kind,
    fields,
    from: idOf(from),
    to: idOf(to),
  });
  const ids = setting.ids.map((_, process) => idOf(process));
  yield `${JSON.stringify({ type: 'run', version: 1, ids, steps: steps.time.length, complete: setting.complete, result })}\n`;
  yield* inPieces(reader, steps.time.length, (step) => {
    const changed = (owner: string) =>
      Object.fromEntries(
        step.changes
          .filter(({ variable }) => setting.variables[variable].owner === owner)
          .map(({ variable, after }) => [
            setting.variables[variable].name,
            variable === STATUS_VARIABLE ? STATUSES[Number(after)] : after,
          ]),
      );
    const line = {
      type: 'step',
      step: step.index + 1,
      time: step.time,
      process: idOf(step.process),
      cause: step.cause,
      rule: step.rule === null ? null : setting.rules[step.rule].name,
      timer: step.timer,
      received: step.received && message(step.received),
      sent: step.sent.map(message),
      ...changed('engine'),
      variables: changed('algorithm'),
      timers: changed('timer'),
      text: sentence(setting, step),
    };
    return `${JSON.stringify(line)}\n`;
  });
}

/** The processes' own steps among the first `length`, each with its vector clock. */
export function* shivizLog(reader: TraceReader, length: number): Generator<string> {
  const { setting } = reader.trace;
  const names = setting.ids.map((_, process) => nameOf(setting, process).replace(/\s/g, '_'));
  // Hosts must differ, which IDs need not.
  const hosts = new Set(names).size === names.length ? names : names.map((name, process) => `${name}@${process + 1}`);
  const keys = hosts.map((host) => JSON.stringify(host));
  const clocks: Int32Array[] = [];
  const carried = new Map<number, Int32Array>();

  yield `${SHIVIZ_PATTERN}\n\n`;
  yield* inPieces(reader, length, (step) => {
    const { process, received, sent } = step;
    const heard = received && carried.get(received.index);
    if (received) carried.delete(received.index);
    if (!isOwnStep(step.cause)) return '';
    const before = clocks[process] ?? new Int32Array(hosts.length);
    const clock = before.map((count, other) => Math.max(count, heard?.[other] ?? 0) + Number(other === process));
    clocks[process] = clock;
    for (const { index } of sent) carried.set(index, clock);
    const entries = keys.flatMap((key, other) => (clock[other] > 0 ? [`${key}:${clock[other]}`] : []));
    return `${hosts[process]} {${entries.join(',')}}\n${onOneLine(sentence(setting, step))}\n`;
  });
}
