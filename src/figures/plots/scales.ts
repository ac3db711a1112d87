import { formatNumber } from '../../model/wording';
import { ticksWithin } from '../ticks';

const TICKS = 6;
/** Room at each end, so that no mark sits on the frame. */
const MARGIN = 0.04;

export interface Scale {
  title: string;
  /** From 0 at one end to 1 at the other. Not finite for what a logarithm cannot show. */
  share(value: number): number;
  ticks: { value: number; label: string }[];
  /** Every label must be shown. */
  isOfWords?: boolean;
}

export function extentOf(values: number[]): [number, number] {
  const low = values.reduce((least, value) => Math.min(least, value), Infinity);
  return values.length === 0 ? [1, 1] : [low, values.reduce((most, value) => Math.max(most, value))];
}

interface ScaleOptions {
  log?: boolean;
  fromZero?: boolean;
  whole?: boolean;
  ticks?: number[];
  /** About how many ticks to choose, where none are given. */
  count?: number;
  /** The share of the axis that stays free above the values. */
  headroom?: number;
}

/** Covers the values. With `fromZero` that is where a linear scale begins, unless a value lies below it. */
export function numberScale(
  title: string,
  values: number[],
  { log = false, fromZero = false, whole = false, ticks, count = TICKS, headroom = 0 }: ScaleOptions,
): Scale {
  const [low, high] = extentOf(log ? values.filter((value) => value > 0) : fromZero ? [0, ...values] : values);
  const warp = log ? Math.log10 : (value: number) => value;
  const margin = (warp(high) - warp(low)) * MARGIN || (log ? 0.5 : 1);
  const from = fromZero && !log && low === 0 ? 0 : warp(low) - margin;
  const to = from + (warp(high) + margin - from) / (1 - headroom);
  const round = ticks ?? (log ? logTicks(10 ** from, 10 ** to, count) : ticksWithin(from, to, count));
  return {
    title: log ? `${title} (log scale)` : title,
    share: (value) => (warp(value) - from) / (to - from),
    ticks: round
      .filter((value) => (!whole || Number.isInteger(value)) && (!log || value > 0))
      .map((value) => ({ value, label: formatNumber(value, 6) })),
  };
}

export function categoryScale(title: string, names: string[]): Scale {
  return {
    title,
    share: (index) => (index + 0.5) / names.length,
    ticks: names.map((label, value) => ({ value, label })),
    isOfWords: true,
  };
}

/** One scale above the other, from the top. Each takes the share `filled` of its row, and `at` places a value of one. */
export function stackedScale(rows: Scale[], filled: number): Scale & { at(row: number, value: number): number } {
  const at = (row: number, value: number): number => rows.length - 1 - row + filled * rows[row].share(value);
  return {
    title: rows[0].title,
    at,
    share: (place) => place / rows.length,
    ticks: rows.flatMap(({ ticks }, row) => ticks.map(({ value, label }) => ({ value: at(row, value), label }))),
  };
}

function logTicks(low: number, high: number, count: number): number[] {
  const decades = Math.log10(high / low);
  if (decades < 1) return ticksWithin(low, high, count);
  const multiples = decades > 0.6 * count ? [1] : [1, 2, 5];
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(decades) + 1 }, (_, index) => 10 ** (first + index));
  return powers
    .flatMap((power) => multiples.map((multiple) => multiple * power))
    .filter((tick) => tick >= low && tick <= high);
}
