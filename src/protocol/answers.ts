import { packJson, unpackJson } from '../model/packing';
import type { Value } from '../model/process';
import { CAUSES } from '../model/trace/trace';
import type { MessageView, Snapshot } from '../model/trace/view/view';
import type { TraceAnswer } from './panel';

// An answer travels as one string, because each of the four hops to the panel would copy its objects one by one.

/** Of the time from a snapshot to either end of a journey. It only places the message on its link. */
const DIGITS = 3;

/** Messages without the names of their parts. */
interface Flattened {
  /** Each is a kind and then the names of its fields. */
  shapes: string[][];
  /** Of the fields, message after message. */
  values: Value[];
  /** All else. Steps and times count from the snapshot's own, and an index from the one before, which makes them short. */
  numbers: number[];
}

function flatten({ inFlight, position, time }: Snapshot): Flattened {
  const { shapes, values, numbers }: Flattened = { shapes: [], values: [], numbers: [] };
  const known = new Map<string, number>();
  const near = (moment: number) => Number((moment - time).toPrecision(DIGITS));
  let last = 0;
  for (const { index, kind, fields, from, fromPort, to, toPort, sentIn, sentAt, endsIn, endsAt, fate } of inFlight) {
    const names = [kind, ...Object.keys(fields)];
    const key = names.join('\0');
    const shape = known.get(key) ?? shapes.push(names) - 1;
    known.set(key, shape);
    values.push(...Object.values(fields));
    numbers.push(index - last, shape, from, fromPort, to - from, toPort, position - sentIn, -near(sentAt));
    if (endsIn === null || endsAt === null || fate === null) numbers.push(-1);
    else numbers.push(CAUSES.indexOf(fate), endsIn - position, near(endsAt));
    last = index;
  }
  return { shapes, values, numbers };
}

function unflatten({ shapes, values, numbers }: Flattened, { position, time }: Snapshot): MessageView[] {
  const messages: MessageView[] = [];
  let [at, valueAt, index] = [0, 0, 0];
  const next = () => numbers[at++];
  while (at < numbers.length) {
    index += next();
    const names = shapes[next()];
    const fields: MessageView['fields'] = {};
    for (let field = 1; field < names.length; field++) fields[names[field]] = values[valueAt++];
    const from = next();
    const fromPort = next();
    const to = from + next();
    const toPort = next();
    const sentIn = position - next();
    const sentAt = time - next();
    const fate = CAUSES[next()] ?? null;
    const endsIn = fate && position + next();
    const endsAt = fate && time + next();
    messages.push({ index, kind: names[0], fields, from, fromPort, to, toPort, sentIn, sentAt, endsIn, endsAt, fate });
  }
  return messages;
}

function isSnapshot(answer: unknown): answer is Snapshot {
  return typeof answer === 'object' && answer !== null && 'inFlight' in answer;
}

function noColumns(): never {
  throw new TypeError('An answer holds a typed array.');
}

/** The numbers of the messages in flight, which are most of a snapshot, follow on a line of their own as plain JSON. */
export function encodeAnswer(answer: TraceAnswer): string {
  if (!isSnapshot(answer)) return packJson({ answer }, noColumns);
  const { numbers, ...contents } = flatten(answer);
  return `${packJson({ answer: { ...answer, inFlight: [] }, ...contents }, noColumns)}\n${JSON.stringify(numbers)}`;
}

export function decodeAnswer(text: string): TraceAnswer {
  const [json, numbers] = text.split('\n');
  const { answer, ...contents } = unpackJson(json, noColumns) as Flattened & { answer: TraceAnswer };
  if (isSnapshot(answer))
    answer.inFlight = unflatten({ ...contents, numbers: JSON.parse(numbers) as number[] }, answer);
  return answer;
}
