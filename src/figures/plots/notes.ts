import type { PointResult, Statistics, SweepResult } from '../../model/sweep-result';
import { counted, formatNumber, listed } from '../../model/wording';

const LETTERS = { n: 'processes', m: 'links', k: 'initiators', D: 'links in the diameter' };

/** In a search, a run stands for all the schedules of one input. */
export function unitOf({ kind }: SweepResult): string {
  return kind === 'search' ? 'input' : 'run';
}

/** "50 runs", or "12 of 50 runs" while some are to come. */
export function runsDone({ runs, planned }: Pick<PointResult, 'runs' | 'planned'>, unit: string): string {
  return `${runs < planned ? `${formatNumber(runs)} of ` : ''}${counted(planned, unit)}`;
}

/** "14.7 ± 0.21". */
export function formatMean({ mean, interval }: Statistics): string {
  if (mean === null) return '';
  const half = interval === null ? 0 : interval[1] - mean;
  // Digits that the interval swamps would only mislead.
  const decimals = half >= 10 ? 0 : half >= 1 ? 1 : half >= 0.1 || mean >= 10 ? 2 : 3;
  return (
    (decimals === 0 ? formatNumber(Math.round(mean)) : formatNumber(mean, decimals)) +
    (half > 0 ? ` ± ${formatNumber(half, Math.min(decimals, half < 0.1 ? 2 : 3))}` : '')
  );
}

export function formatMost({ max }: Statistics): string {
  return max === null ? 'no bound' : formatNumber(max);
}

export function formatRange(statistics: Statistics): string {
  const { min, max } = statistics;
  return min === max ? `always ${formatNumber(min)}` : `from ${formatNumber(min)} to ${formatMost(statistics)}`;
}

/** " in 3 of 100 runs", and nothing where the point has one run. */
export function shareOf(result: SweepResult, count: number, runs: number): string {
  return runs === 1 ? '' : ` in ${formatNumber(count)} of ${counted(runs, unitOf(result))}`;
}

/** "163 violated", "2 incomplete". */
export function troublesOf(point: PointResult): string[] {
  return (['violated', 'incomplete'] as const).flatMap((trouble) =>
    point[trouble] > 0 ? `${formatNumber(point[trouble])} ${trouble}` : [],
  );
}

/** "In the bounds, n counts processes and k initiators." */
export function lettersIn(bounds: { formula: string }[]): string[] {
  const used = new Set(bounds.flatMap(({ formula }) => formula.match(/[a-z]+/gi) ?? []));
  const meanings = Object.entries(LETTERS)
    .filter(([letter]) => used.has(letter))
    .map(([letter, meaning], index) => `${letter}${index === 0 ? ' counts' : ''} ${meaning}`);
  return meanings.length === 0 ? [] : [`In the bounds, ${listed(meanings)}.`];
}

/** What the marks of a chart mean. */
export function methodOf({ kind, points }: SweepResult): string {
  if (kind === 'search') return 'Each bar goes from the fewest to the most over all schedules.';
  if (points.every(({ exhaustive }) => exhaustive)) return 'Exact means over all cases.';
  const counts = new Set(points.map(({ planned }) => planned));
  const [count] = counts;
  if (counts.size === 1 && count === 1) return 'One run at each point.';
  return `Means${counts.size === 1 ? ` of ${counted(count, 'run')}` : ''}, with 95% confidence intervals, which a mark may hide.`;
}

/** What a reader must know before comparing these points by this quantity. */
export function cautionsOf(result: SweepResult, points: PointResult[], quantity: string): string[] {
  const unit = unitOf(result);
  const total = (count: (point: PointResult) => number): number => points.reduce((sum, point) => sum + count(point), 0);
  const [runs, planned] = [total((point) => point.runs), total((point) => point.planned)];
  const [violated, incomplete] = [total((point) => point.violated), total((point) => point.incomplete)];
  const missing = total(({ quantities }) => quantities[quantity]?.missing ?? 0);
  const plain = ({ algorithm }: PointResult): string => algorithm.split('(')[0];
  const fixed = new Set(points.filter(({ growingMessages }) => !growingMessages).map(plain));
  // Arguments are named only where they make the difference.
  const growing = points
    .filter(({ growingMessages }) => growingMessages)
    .map((point) => (fixed.has(plain(point)) ? point.algorithm : plain(point)));
  const isMixed = growing.length > 0 && growing.length < points.length && /\b(messages|delivered)\b/.test(quantity);
  const outOf = (count: number): string => `${formatNumber(count)} of ${counted(runs, unit)}`;
  const isSweep = result.kind === 'sweep';
  return [
    isMixed && `A message's size grows with n only in ${listed([...new Set(growing)])}: compare words too.`,
    violated > 0 && `Violated: ${outOf(violated)}${isSweep ? '; those that finished are counted' : ''}.`,
    incomplete > 0 && `Incomplete: ${outOf(incomplete)}${isSweep ? ', which are left out' : ''}.`,
    isSweep && missing > 0 && `No value: ${outOf(missing)}, which are left out.`,
    points.some(({ quantities }) => quantities[quantity]?.max === null) && 'An arrow means that there is no most.',
    runs < planned && `Unfinished: ${runsDone({ runs, planned }, unit)} done.`,
  ].filter((caution) => caution !== false);
}
