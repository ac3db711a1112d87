import type { PointResult, SweepResult } from '../../model/sweep-result';
import { labelOf } from './series';

export interface Ratio {
  value: number;
  /** Absent where a mean has no interval, or the baseline's reaches 0. */
  interval?: [number, number];
}

export interface Ratios {
  baseline: string;
  /** Absent for the baseline's own points, and where a mean is missing or the baseline's is not above 0. */
  byPoint: (Ratio | undefined)[];
}

/** Each point's mean against that of the first algorithm, with all else equal. Nothing where algorithms do not vary. */
export function ratiosOf({ kind, axes, points }: SweepResult, quantity: string): Ratios | undefined {
  const axis = axes.findIndex(({ name }) => name === 'algorithm');
  if (kind === 'search' || axis < 0 || axes[axis].values.length < 2) return undefined;
  const { values } = axes[axis];
  const stride = axes.slice(axis + 1).reduce((product, later) => product * later.values.length, 1);
  const byPoint = points.map((point, index) => {
    const place = Math.floor(index / stride) % values.length;
    return place === 0 ? undefined : ratio(point, points[index - place * stride], quantity);
  });
  return { baseline: labelOf(values[0]), byPoint };
}

/**
 * The two means come from the same seeds, so they are not independent, and a tally does not keep how they vary together.
 * Dividing the ends of their intervals crosswise is wide enough however they do.
 */
function ratio(point: PointResult, baseline: PointResult, quantity: string): Ratio | undefined {
  const [above, below] = [point, baseline].map(({ quantities, exhaustive }) => {
    const { mean = null, interval = null, min = 0 } = quantities[quantity] ?? {};
    // Student's interval for a rare count reaches below 0, where no count is.
    const ends = interval?.map((end) => (min >= 0 ? Math.max(0, end) : end));
    return mean === null ? undefined : { mean, ends: exhaustive ? [mean, mean] : ends };
  });
  if (!above || !below || below.mean <= 0) return undefined;
  const value = above.mean / below.mean;
  if (!above.ends || !below.ends || below.ends[0] <= 0) return { value };
  const quotients = below.ends.flatMap((divisor) => above.ends?.map((end) => end / divisor) ?? []);
  return { value, interval: [Math.min(...quotients), Math.max(...quotients)] };
}

/** "0.95 (0.93 to 0.97)". */
export function formatRatio({ value, interval }: Ratio): string {
  const [middle, low, high] = [value, ...(interval ?? [value, value])].map((number) =>
    number.toFixed(value < 2 ? 3 : value < 20 ? 2 : 1),
  );
  return middle + (low === high ? '' : ` (${low} to ${high})`);
}
