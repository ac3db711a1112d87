import { formatMean, formatMost, formatRange, runsDone, shareOf, unitOf } from '../figures/plots/notes';
import { formatRatio, ratiosOf } from '../figures/plots/ratios';
import { labelOf } from '../figures/plots/series';
import { isOfInput } from '../model/metrics';
import { describePoint } from '../model/study';
import type { PointResult, SweepResult } from '../model/sweep-result';
import { counted, formatNumber } from '../model/wording';
import { formatExpectation, MARKS, rows, verdictOf, type Origin, type Reported } from './report';

const MOST_POINTS = 200;

export function formatSweep(result: Reported<SweepResult>, origin: Origin): string {
  const { kind, axes, points, assumptions } = result;
  const where = (point: number): string => (axes.length === 0 ? '' : `where ${describePoint(axes, point)}: `);
  const troubles = (describe: (point: PointResult) => string[]): string[] =>
    points.flatMap((point, index) => describe(point).map((line) => where(index) + line)).slice(0, MOST_POINTS);
  const share = (count: number, { runs }: PointResult): string => shareOf(result, count, runs);
  const covers = [...new Set(points.map((point) => `${point.algorithm} on ${point.covers}`))];
  return [
    `${MARKS[result.outcome]} ${result.scenario}: ${headline(result)}`,
    ...rows('covers', kind === 'search' || axes.length === 0 ? covers.slice(0, MOST_POINTS) : []),
    ...rows('assumes', assumptions),
    ...rows(
      'violation',
      troubles((point) =>
        point.violations.map(({ kind, count, message }) => `${kind}${share(count, point)}. ${message}`),
      ),
    ),
    ...rows(
      'note',
      troubles((point) =>
        point.cutShort === null ? [] : [`cut short${share(point.incomplete, point)}. ${point.cutShort.reason}`],
      ),
    ),
    ...rows('note', result.stopped === undefined ? [] : [result.stopped]),
    ...(axes.length === 0 ? quantityRows(points[0]) : tables(result)),
    ...rows(
      'expect',
      result.expectations.map((expectation) => formatExpectation(expectation, origin)),
    ),
  ].join('\n');
}

function headline(result: SweepResult): string {
  const { outcome, planned, states, points } = result;
  const verdict = verdictOf(result);
  const done = runsDone(result, unitOf(result));
  if (states === null)
    return `${verdict}, ${done}${points.length > 1 ? ` at ${formatNumber(points.length)} points` : ''}`;
  const word =
    verdict !== 'ok' ? verdict : outcome === 'failed' ? 'no violation, but an expectation fails' : 'verified';
  return `${word}, ${counted(states, 'state')}${planned > 1 ? ` over ${done}` : ''}`;
}

function quantityRows({ quantities, exhaustive }: PointResult): string[] {
  return Object.entries(quantities).flatMap(([name, statistics]) => {
    if (statistics === undefined || (isOfInput(name) && statistics.min === statistics.max)) return [];
    const range = formatRange(statistics);
    const hasMean = statistics.mean !== null && statistics.min !== statistics.max;
    return rows(name, [
      hasMean ? `mean ${formatMean(statistics)}${exhaustive ? ' over all cases' : ''}, ${range}` : range,
    ]);
  });
}

/** One table for each plotted quantity, with a row for each point. ± is the 95% interval. */
function tables(result: SweepResult): string[] {
  const { kind, axes, points, plots } = result;
  const hasTrouble = points.some(({ violated, incomplete }) => violated + incomplete > 0);
  return [...new Set(plots.map(({ y }) => y))].flatMap((name) => {
    const ratios = ratiosOf(result, name);
    const hasIntervals = points.some(({ quantities }) => quantities[name]?.interval);
    const head = [
      ...axes.map((axis) => axis.name),
      kind === 'search' ? 'inputs' : 'runs',
      ...(kind === 'search' ? [] : [hasIntervals ? 'mean ± 95%' : 'mean']),
      'min',
      'max',
      ...(ratios ? [`÷ ${ratios.baseline}`] : []),
    ];
    const body = points.slice(0, MOST_POINTS).map((point, index) => {
      const ratio = ratios?.byPoint[index];
      const statistics = point.quantities[name];
      const figures =
        statistics === undefined
          ? ['', '', '']
          : [formatMean(statistics), formatNumber(statistics.min), formatMost(statistics)];
      const trouble = hasTrouble ? [point.violated, point.incomplete].map((count) => formatNumber(count)) : [];
      return [
        ...point.values.map(labelOf),
        formatNumber(point.runs),
        ...figures.slice(kind === 'search' ? 1 : 0),
        ...(ratios ? [ratio ? formatRatio(ratio) : ''] : []),
        ...trouble,
      ];
    });
    const cells = [hasTrouble ? [...head, 'violated', 'incomplete'] : head, ...body];
    const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
    const isText = (column: number): boolean => typeof axes[column]?.values[0] === 'string';
    const lines = cells.map((row) =>
      row
        .map((cell, column) => (isText(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
        .join('  ')
        .trimEnd(),
    );
    if (points.length > MOST_POINTS)
      lines.push(`and ${formatNumber(points.length - MOST_POINTS)} more points, which --json has`);
    return rows(name, lines);
  });
}
