import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeMoments, momentsOf, statisticsOf, studentQuantile } from '../../src/jobs/sweep/moments';
import { check } from '../arbitraries';
import { study } from '../support';

const of = (values, first = 0) => momentsOf(values, (index) => ({ run: first + index }));

test.each([
  [1, 12.706],
  [4, 2.776],
  [10, 2.228],
  [29, 2.045],
  [49, 2.01],
  [120, 1.98],
  [1e6, 1.96],
])("Student's t with %i degrees of freedom is %d", (degrees, quantile) =>
  expect(studentQuantile(degrees)).toBeCloseTo(quantile, 3),
);

test('the statistics of a small sample', () => {
  expect(statisticsOf(of([2, 4, 4, 4, NaN, 5, 5, 7, 9]), 8)).toEqual({
    count: 8,
    missing: 1,
    mean: 5,
    deviation: expect.closeTo(Math.sqrt(32 / 7), 12),
    interval: [expect.closeTo(3.2125, 3), expect.closeTo(6.7875, 3)],
    min: 2,
    max: 9,
    lowest: { run: 0 },
    highest: { run: 8 },
    histogram: { from: 2, width: 1, counts: [1, 0, 3, 2, 0, 1, 0, 1] },
  });
});

test('a small spread survives beside a large mean', () => {
  expect(statisticsOf(mergeMoments(of([1e12 + 1, 1e12 + 2]), of([1e12 + 3])), 3).deviation).toBeCloseTo(1, 9);
});

test('parts merge to the very same statistics in any order', async () => {
  const values = fc.oneof(fc.integer({ min: -5, max: 500 }), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  await check(
    fc.array(fc.array(values, { maxLength: 6 }), { minLength: 2, maxLength: 6 }),
    (parts) => {
      const moments = parts.map((part, index) => of(part, 10 * index));
      const all = parts.flat();
      const [forwards, backwards] = [moments, moments.toReversed()].map((list) =>
        statisticsOf(list.reduce(mergeMoments), all.length),
      );
      expect(JSON.stringify(forwards)).toBe(JSON.stringify(backwards));
      if (forwards === undefined) return;
      const { from, width, counts } = forwards.histogram;
      const binOf = (value) => counts.findLastIndex((_, bin) => from + bin * width <= value);
      expect(counts).toEqual(counts.map((_, bin) => all.filter((value) => binOf(value) === bin).length));
      expect(counts.reduce((sum, count) => sum + count)).toBe(all.length);
    },
    500,
  );
});

test('about 95% of intervals hold the true mean', async () => {
  const { points } = await study(
    'algorithm chang-roberts; topology ring(6); ids random; runs 20; vary seed in 0..7980 step 20',
  );
  const hits = points.filter(
    ({ quantities: { messages } }) => messages.interval[0] <= 14.7 && 14.7 <= messages.interval[1],
  );
  expect(points).toHaveLength(400);
  expect(Math.abs(hits.length / 400 - 0.95)).toBeLessThan(0.03);
});
