import { packJson, unpackJson } from '../model/packing';
import { CAUSES } from '../model/trace';
import type { MessageView, Snapshot } from '../model/trace-view';
import type { TraceAnswer } from './panel';

// An answer travels as one string, because each of the four hops to the panel would copy its objects one by one.

type Row = ReturnType<typeof rowOf>;

/** Of the time from a snapshot to either end of a journey. It only places the message on its link. */
const DIGITS = 3;

/** Steps and times count from the snapshot's own, which makes them short. */
function rowOf(message: MessageView, { position, time }: Snapshot) {
  const { index, kind, fields, from, fromPort, to, toPort, sentIn, sentAt, endsIn, endsAt, fate } = message;
  const near = (moment: number) => Number((moment - time).toPrecision(DIGITS));
  const end =
    endsIn === null || endsAt === null || fate === null
      ? null
      : [endsIn - position, near(endsAt), CAUSES.indexOf(fate)];
  return [index, kind, fields, from, fromPort, to, toPort, sentIn - position, near(sentAt), end] as const;
}

function messageOf(
  [index, kind, fields, from, fromPort, to, toPort, sentIn, sentAt, end]: Row,
  { position, time }: Snapshot,
): MessageView {
  return {
    index,
    kind,
    fields,
    from,
    fromPort,
    to,
    toPort,
    sentIn: position + sentIn,
    sentAt: time + sentAt,
    endsIn: end && position + end[0],
    endsAt: end && time + end[1],
    fate: end && CAUSES[end[2]],
  };
}

function isSnapshot(answer: unknown): answer is Snapshot {
  return typeof answer === 'object' && answer !== null && 'inFlight' in answer;
}

function noColumns(): never {
  throw new TypeError('An answer holds a typed array.');
}

/** The messages in flight, which are most of a snapshot, follow on a line of their own without the names of their parts. */
export function encodeAnswer(answer: TraceAnswer): string {
  if (!isSnapshot(answer)) return packJson(answer, noColumns);
  const rows = answer.inFlight.map((message) => rowOf(message, answer));
  return `${packJson({ ...answer, inFlight: [] }, noColumns)}\n${JSON.stringify(rows)}`;
}

export function decodeAnswer(text: string): TraceAnswer {
  const [json, rows] = text.split('\n');
  const answer = unpackJson(json, noColumns) as TraceAnswer;
  if (isSnapshot(answer)) answer.inFlight = (JSON.parse(rows) as Row[]).map((row) => messageOf(row, answer));
  return answer;
}
