import type { Histogram } from '../../model/sweep-result';

const MOST_BINS = 64;
const FINEST = -20;

/**
 * Bins of width 2^`exponent`, counted from 0. The width follows from the least and the greatest value alone, so bins come
 * out the same in whatever order they are merged.
 */
export interface Bins {
  exponent: number;
  first: number;
  counts: number[];
}

/** A tiny negative value must not be rounded up into bin 0. */
function binOf(value: number, scale: number): number {
  return Math.floor(value * scale) || (value < 0 ? -1 : 0);
}

function emptyBins(min: number, max: number, leastExponent = FINEST): Bins {
  let exponent = Math.max(leastExponent, Math.floor(Math.log2((max - min) / MOST_BINS)) - 1);
  const span = (): number => binOf(max, 2 ** -exponent) - binOf(min, 2 ** -exponent) + 1;
  while (span() > MOST_BINS) exponent++;
  return { exponent, first: binOf(min, 2 ** -exponent), counts: new Array<number>(span()).fill(0) };
}

export function binsOf(values: Float64Array, min: number, max: number): Bins {
  const bins = emptyBins(min, max);
  const scale = 2 ** -bins.exponent;
  for (let index = 0; index < values.length; index++) bins.counts[binOf(values[index], scale) - bins.first]++;
  return bins;
}

/** `min` and `max` are those of all the parts together. */
export function mergeBins(parts: Bins[], min: number, max: number, leastExponent?: number): Bins {
  const bins = emptyBins(min, max, leastExponent);
  for (const { exponent, first, counts } of parts) {
    const scale = 2 ** (exponent - bins.exponent);
    counts.forEach((count, index) => (bins.counts[Math.floor((first + index) * scale) - bins.first] += count));
  }
  return bins;
}

/** Whole numbers get bins no narrower than 1. */
export function histogramOf(bins: Bins, min: number, max: number, isWhole: boolean): Histogram {
  const { exponent, first, counts } = isWhole ? mergeBins([bins], min, max, 0) : bins;
  return { from: first * 2 ** exponent, width: 2 ** exponent, counts };
}
