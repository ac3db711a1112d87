import type { RunRef, Statistics } from '../../model/sweep-result';
import { binsOf, histogramOf, mergeBins, type Bins } from './histogram';

/** Sums are kept as whole multiples of 2⁻¹²⁸. Unlike sums of floats, they do not depend on the order of adding. */
const UNIT = 2 ** 128;
/** Beyond this a square would overflow, so such a value counts as missing. */
const LARGEST = 1e100;

/** What is kept of some values: enough for their statistics, in a size that does not grow with their number. */
export interface Moments {
  count: number;
  missing: number;
  /** Absent while `count` is 0. The sums are decimal digits, so that they survive JSON. */
  seen?: {
    sum: string;
    squares: string;
    min: number;
    max: number;
    lowest: RunRef;
    highest: RunRef;
    isWhole: boolean;
    bins: Bins;
  };
}

const fixed = (value: number): bigint => BigInt(Math.round(value * UNIT));

/** `refOf` gives the run behind a value's index. */
export function momentsOf(all: ArrayLike<number>, refOf: (index: number) => RunRef): Moments {
  const values = new Float64Array(all.length);
  let [count, lowest, highest, sum, squares, isWhole] = [0, -1, -1, 0, 0, true];
  for (let index = 0; index < all.length; index++) {
    const value = all[index];
    if (!(Math.abs(value) < LARGEST)) continue;
    values[count++] = value;
    if (lowest < 0 || value < all[lowest]) lowest = index;
    if (highest < 0 || value > all[highest]) highest = index;
    // Measuring from the first value keeps a small spread from drowning in a large mean.
    sum += value - values[0];
    squares += (value - values[0]) ** 2;
    isWhole &&= Number.isInteger(value);
  }
  const missing = all.length - count;
  if (count === 0) return { count, missing };
  const [min, max, origin, offsets] = [all[lowest], all[highest], fixed(values[0]), fixed(sum)];
  const seen = {
    sum: String(BigInt(count) * origin + offsets),
    squares: String(BigInt(count) * origin * origin + 2n * origin * offsets + fixed(squares) * fixed(1)),
    min,
    max,
    lowest: refOf(lowest),
    highest: refOf(highest),
    isWhole,
    bins: binsOf(values.subarray(0, count), min, max),
  };
  return { count, missing, seen };
}

export function earlier<Entry>(one: Entry, other: Entry, refOf: (entry: Entry) => RunRef): Entry {
  return refOf(one).run <= refOf(other).run ? one : other;
}

export function mergeMoments(one: Moments, other: Moments): Moments {
  const totals = { count: one.count + other.count, missing: one.missing + other.missing };
  const [a, b] = [one.seen, other.seen];
  if (a === undefined || b === undefined) return { ...totals, seen: a ?? b };
  const [min, max] = [Math.min(a.min, b.min), Math.max(a.max, b.max)];
  const seen = {
    sum: String(BigInt(a.sum) + BigInt(b.sum)),
    squares: String(BigInt(a.squares) + BigInt(b.squares)),
    min,
    max,
    lowest: (a.min === b.min ? earlier(a, b, ({ lowest }) => lowest) : a.min < b.min ? a : b).lowest,
    highest: (a.max === b.max ? earlier(a, b, ({ highest }) => highest) : a.max > b.max ? a : b).highest,
    isWhole: a.isWhole && b.isWhole,
    bins: mergeBins([a.bins, b.bins], min, max),
  };
  return { ...totals, seen };
}

/** `samples` is how many independent draws the values stand for: 1 gives no interval. */
export function statisticsOf({ count, missing, seen }: Moments, samples: number): Statistics | undefined {
  if (seen === undefined) return undefined;
  const { min, max, lowest, highest, bins, isWhole } = seen;
  const [sum, size] = [BigInt(seen.sum), BigInt(count)];
  const mean = min === max ? min : Number(sum / size) / UNIT;
  const spread =
    count < 2 || min === max ? 0 : Number((BigInt(seen.squares) * size - sum * sum) / (size * (size - 1n)));
  const deviation = Math.sqrt(Math.max(0, spread)) / UNIT;
  const half = (studentQuantile(samples - 1) * deviation) / Math.sqrt(samples);
  return {
    count,
    missing,
    mean,
    deviation: count < 2 ? null : deviation,
    interval: samples < 2 ? null : [mean - half, mean + half],
    min,
    max,
    lowest,
    highest,
    histogram: histogramOf(bins, min, max, isWhole),
  };
}

const FEW_DEGREES = [NaN, 12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306, 2.2622];

/** The 97.5% point of Student's t. From ten degrees of freedom on, the Cornish-Fisher series is good to four places. */
export function studentQuantile(degrees: number): number {
  return (
    FEW_DEGREES[degrees] ??
    [1.959964, 2.372271, 2.822499, 2.55585, 1.589534].reduce((sum, term, power) => sum + term / degrees ** power)
  );
}
