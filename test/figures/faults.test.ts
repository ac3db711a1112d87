import { expect, test } from 'vitest';
import { briefValue, sentence } from '../../src/figures/narration';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { recorded } from './networks';

const readerOf = (text: string) => new TraceReader(recorded(text).trace);

test('every fault has a sentence that names who is concerned', () => {
  const reader = readerOf(`topology complete(3); algorithm bully; delay constant(1); loss 30%; detectors all
    partition [1] at 0.5; heal at 8; crash leader at 9; recover 3 at 30`);
  const told = reader.steps(0, 1000).map((step) => sentence(reader.outline(), step));
  for (const pattern of [
    /^The network splits into \{1\} and \{2, 3\}\.$/,
    /^election from 1 cannot cross the partition to 2\.$/,
    /^The network heals\.$/,
    /^3 crashes while it leads\.$/,
    /^\w+ from \d is lost on its way to \d\.$/,
    /^3 recovers/,
  ]) {
    expect(told).toContainEqual(expect.stringMatching(pattern));
  }
});

test('long contents are cut short', () => {
  const values = [[1, 2, 3], [1, 2, 3, 4, 5], [[1], [2]], { a: 1 }, { a: 1, b: 2, c: 3 }];
  expect(values.map(briefValue)).toEqual(['[1, 2, 3]', '[1, 2, +3]', '[2 rows]', '{a: 1}', '{3 entries}']);
});

test('the outline tells who led when', () => {
  const { reigns, duration } = readerOf('topology complete(4); algorithm bully; crash leader at 10').outline();
  expect(reigns.map(({ process, end }) => [process, end])).toEqual([
    [3, 10],
    [2, duration],
  ]);
});

test('a long resource curve is thinned, and keeps both its ends', () => {
  const { trace } = recorded(`topology complete(3); algorithm rf-bully(every: 10); until 5000
    resource energy(initial: 1000, sending: 0.1)`);
  const [whole, [thin]] = [trace.factors[0], new TraceReader(trace).outline().factors];
  expect(whole.length).toBeGreaterThan(1000);
  expect(thin.length).toBeLessThanOrEqual(480);
  expect([thin.slice(0, 2), thin.slice(-2)]).toEqual([whole.slice(0, 2), whole.slice(-2)]);
});
