import { expect, test } from 'vitest';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { decodeAnswer, encodeAnswer } from '../../src/protocol/answers';
import { recorded } from '../figures/networks';

const reader = new TraceReader(recorded('topology complete(6); algorithm extinction; loss 30%; limit 40').trace);

test('a snapshot arrives whole, with the times of its messages near enough to draw', () => {
  const snapshot = reader.snapshot(12);
  expect(new Set(snapshot.inFlight.map(({ fate }) => fate))).toEqual(new Set(['delivery', 'loss', null]));
  const near = (time: number | null) => (time === null ? null : expect.closeTo(time, 2));
  const inFlight = snapshot.inFlight.map((message) => ({
    ...message,
    sentAt: near(message.sentAt),
    endsAt: near(message.endsAt),
  }));
  expect(decodeAnswer(encodeAnswer(snapshot))).toEqual({ ...snapshot, inFlight });
});

test('any other answer arrives as it was', () => {
  for (const answer of [
    null,
    0,
    { ...reader.process(3, 0), values: [Infinity, 'a\nb'] },
    reader.steps(0, 9),
    reader.tallies(),
  ])
    expect(decodeAnswer(encodeAnswer(answer))).toEqual(answer);
});
