import type { MessageView, Snapshot } from '../model/trace-view';
import type { TraceAnswer } from './panel';

// An answer travels as one string, because each of the four hops to the panel would copy its objects one by one.

type Row = ReturnType<typeof rowOf>;

function rowOf(message: MessageView) {
  const { index, kind, fields, from, fromPort, to, toPort, sentIn, sentAt, endsIn, endsAt, fate } = message;
  return [index, kind, fields, from, fromPort, to, toPort, sentIn, sentAt, endsIn, endsAt, fate] as const;
}

function messageOf([
  index,
  kind,
  fields,
  from,
  fromPort,
  to,
  toPort,
  sentIn,
  sentAt,
  endsIn,
  endsAt,
  fate,
]: Row): MessageView {
  return { index, kind, fields, from, fromPort, to, toPort, sentIn, sentAt, endsIn, endsAt, fate };
}

function isSnapshot(answer: unknown): answer is Snapshot {
  return typeof answer === 'object' && answer !== null && 'inFlight' in answer;
}

/** The messages in flight, which are most of a snapshot, leave the names of their parts behind. */
export function encodeAnswer(answer: TraceAnswer): string {
  return JSON.stringify(isSnapshot(answer) ? { ...answer, inFlight: answer.inFlight.map(rowOf) } : answer);
}

export function decodeAnswer(text: string): TraceAnswer {
  const answer = JSON.parse(text) as TraceAnswer;
  if (isSnapshot(answer)) answer.inFlight = (answer.inFlight as unknown as Row[]).map(messageOf);
  return answer;
}
