import { expect, test } from 'vitest';
import { relationOf } from '../../src/figures/emphasis';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { isOwnStep, type StepFilter, type StepView } from '../../src/model/trace/view/view';
import { recorded } from '../figures/networks';

const readerOf = (text: string) => new TraceReader(recorded(text).trace);
const STORMY =
  'topology complete(5); algorithm bully; loss 10%; crash leader at 4; recover 5 at 12; partition [1] at 5; heal at 7';
const RING = 'topology ring(5); ids [3, 1, 4, 5, 2]; algorithm chang-roberts';

/** By step: all that happened before it, straight from the definition. */
function pasts(steps: StepView[]): Set<number>[] {
  const found: Set<number>[] = [];
  for (const { index, process, cause, received } of steps) {
    const previous = steps.findLast(
      (other) => other.index < index && other.process === process && isOwnStep(other.cause),
    );
    const inherited = [isOwnStep(cause) ? previous?.index : undefined, received?.sentIn];
    found.push(new Set([index, ...inherited.flatMap((step) => (step === undefined ? [] : [...found[step]]))]));
  }
  return found;
}

test.each([STORMY, RING, 'topology grid(3, 3); ids random; algorithm extinction; channels unordered'])(
  'cones are happened-before in %s',
  (text) => {
    const reader = readerOf(text);
    const steps = reader.steps(0, Infinity);
    const before = pasts(steps);
    for (const { index } of steps) {
      const cone = reader.cone(index);
      const expected = steps.map((other) =>
        before[index].has(other.index) ? 'past' : before[other.index].has(index) ? 'future' : undefined,
      );
      expect(steps.map((step) => relationOf(cone, step))).toEqual(expected);
    }
  },
);

test('a token is followed both ways from any of its hops', () => {
  const reader = readerOf(RING);
  const lap = reader.steps(0, Infinity).flatMap(({ sent }) => sent.filter(({ fields }) => fields.id === 1));
  expect(lap).toHaveLength(5);
  for (const { index } of lap) expect(reader.token(index)).toEqual(lap);
});

test.each<[StepFilter, (step: StepView) => boolean]>([
  [{ processes: [1, 3] }, ({ process }) => process === 1 || process === 3],
  [{ kind: 'answer' }, ({ received, sent }) => [received, ...sent].some((message) => message?.kind === 'answer')],
  [{ topic: 'timers' }, ({ timer }) => timer !== null],
  [
    { topic: 'status', processes: [4] },
    ({ status, process }) => process === 4 && status !== null && status !== 'candidate',
  ],
  [{ text: 'Lost in' }, ({ cause }) => cause === 'loss'],
])('the filter %j pages and searches through its steps', (filter, passes) => {
  const reader = readerOf(STORMY);
  const expected = reader.steps(0, Infinity).filter(passes);
  expect(expected.length).toBeGreaterThan(1);
  expect(reader.page({ filter, skip: 0, count: 1000, mostSent: 99 })).toEqual({
    first: 0,
    total: expected.length,
    steps: expected,
  });
  expect(reader.page({ filter, skip: 1000, count: 1, mostSent: 99 }).steps).toEqual(expected.slice(-1));
  const [first, second] = expected.map(({ index }) => index + 1);
  const moves = [
    reader.nextMatch(filter, first, 1),
    reader.nextMatch(filter, second, -1),
    reader.nextMatch(filter, first, -1),
  ];
  expect(moves).toEqual([second, first, null]);
});

test('scattered steps of a long trace know what they changed', () => {
  const reader = readerOf('topology ring(120); ids random; algorithm lelann');
  const expected = reader.steps(0, Infinity).filter(({ process }) => process === 7);
  expect(reader.page({ filter: { processes: [7] }, skip: 0, count: 1000, mostSent: 9 }).steps).toEqual(expected);
});

test("a process's view agrees with the snapshot", () => {
  const reader = readerOf(STORMY);
  const { values, inFlight } = reader.snapshot(6);
  const view = reader.process(6, 3);
  expect(view.values).toEqual(values.map((byProcess) => byProcess[3]));
  expect(view.incoming.first).toEqual(inFlight.filter(({ to }) => to === 3));
  expect(view.outgoing.first).toEqual(inFlight.filter(({ from }) => from === 3));
  expect(view.incoming.count).toBeGreaterThan(0);
});

test("the tallies add up to the result, and each of Peterson's rounds costs 2n", () => {
  const { result, trace } = recorded('topology ring(32); ids random; algorithm peterson');
  const { processes, rounds } = new TraceReader(trace).tallies();
  expect(processes.reduce((sum, { sent }) => sum + sent, 0)).toBe(result.messages);
  expect(processes.filter(({ status }) => status === 'leader')).toHaveLength(1);
  expect(rounds.map(({ messages }) => messages)).toEqual(Array(result.rounds).fill(64));
});
