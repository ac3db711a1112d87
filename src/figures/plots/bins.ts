import type { Histogram, Statistics } from '../../model/sweep-result';
import { extentOf } from './scales';

const MOST_BARS = 64;

export interface Bar {
  from: number;
  to: number;
  count: number;
}

export type Spread = Pick<Statistics, 'min' | 'max' | 'count'> & { histogram: Histogram };

export function areWhole(spreads: Spread[]): boolean {
  return spreads.every(
    ({ histogram, min, max }) => histogram.width >= 1 && Number.isInteger(min) && Number.isInteger(max),
  );
}

/** Bars of one width for them all, so that they can be compared. Widths are powers of two, so no bin is split. */
export function barsOf(spreads: Spread[]): Bar[][] {
  const [low, high] = extentOf(spreads.flatMap(({ min, max }) => [min, max ?? min]));
  if (low === high) return spreads.map(({ count }) => [{ from: low - 0.5, to: low + 0.5, count }]);
  const width = Math.max(
    2 ** Math.ceil(Math.log2((high - low) / MOST_BARS)),
    ...spreads.map(({ histogram }) => histogram.width),
  );
  // A bar of whole numbers stands over them, and not between one and the next.
  const shift = areWhole(spreads) ? 0.5 : 0;
  return spreads.map(({ histogram }) => {
    const counts = new Map<number, number>();
    histogram.counts.forEach((count, bin) => {
      const from = Math.floor((histogram.from + bin * histogram.width) / width) * width - shift;
      if (count > 0) counts.set(from, (counts.get(from) ?? 0) + count);
    });
    return Array.from(counts, ([from, count]) => ({ from, to: from + width, count }));
  });
}
