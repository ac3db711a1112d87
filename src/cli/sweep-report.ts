import { isOfInput } from '../model/metrics';
import { describePoint } from '../model/study';
import type { PointResult, Statistics, SweepResult } from '../model/sweep-result';
import { counted, formatNumber } from '../model/wording';
import { formatExpectation, MARKS, rows, type Origin } from './report';

const MOST_POINTS = 200;

export function formatSweep(result: SweepResult, origin: Origin): string {
  const { kind, axes, points, assumptions } = result;
  const where = (point: number): string => (axes.length === 0 ? '' : `where ${describePoint(axes, point)}: `);
  const unit = kind === 'search' ? 'input' : 'run';
  const troubles = (describe: (point: PointResult) => string[]): string[] =>
    points.flatMap((point, index) => describe(point).map((line) => where(index) + line)).slice(0, MOST_POINTS);
  const share = (count: number, { runs }: PointResult): string =>
    runs === 1 ? '' : ` in ${formatNumber(count)} of ${counted(runs, unit)}`;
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
    ...(axes.length === 0 ? quantityRows(points[0]) : tables(result)),
    ...rows(
      'expect',
      result.expectations.map((expectation) => formatExpectation(expectation, origin)),
    ),
  ].join('\n');
}

function headline({ kind, verdict, runs, planned, states, points }: SweepResult): string {
  const unit = kind === 'search' ? 'input' : 'run';
  const done = runs === planned ? counted(runs, unit) : `${formatNumber(runs)} of ${counted(planned, unit)}`;
  if (states === null)
    return `${verdict}, ${done}${points.length > 1 ? ` at ${formatNumber(points.length)} points` : ''}`;
  return `${verdict === 'ok' ? 'verified' : verdict}, ${counted(states, 'state')}${planned > 1 ? ` over ${done}` : ''}`;
}

const most = ({ max }: Statistics): string => (max === null ? 'no bound' : formatNumber(max));

function mean({ mean: value, interval }: Statistics): string {
  return value === null
    ? ''
    : formatNumber(value) + (interval === null ? '' : ` ± ${formatNumber(interval[1] - value)}`);
}

function quantityRows({ quantities, exhaustive }: PointResult): string[] {
  return Object.entries(quantities).flatMap(([name, statistics]) => {
    if (statistics === undefined || (isOfInput(name) && statistics.min === statistics.max)) return [];
    const range =
      statistics.min === statistics.max
        ? `always ${most(statistics)}`
        : `from ${formatNumber(statistics.min)} to ${most(statistics)}`;
    const hasMean = statistics.mean !== null && statistics.min !== statistics.max;
    return rows(name, [hasMean ? `mean ${mean(statistics)}${exhaustive ? ' over all cases' : ''}, ${range}` : range]);
  });
}

/** One table for each plotted quantity, with a row for each point. ± is the 95% interval. */
function tables({ kind, axes, points, plots }: SweepResult): string[] {
  const hasTrouble = points.some(({ violated, incomplete }) => violated + incomplete > 0);
  return [...new Set(plots.map(({ y }) => y))].flatMap((name) => {
    const head = [
      ...axes.map((axis) => axis.name),
      kind === 'search' ? 'inputs' : 'runs',
      ...(kind === 'search' ? [] : ['mean ± 95%']),
      'min',
      'max',
    ];
    const body = points.slice(0, MOST_POINTS).map((point) => {
      const statistics = point.quantities[name];
      const figures =
        statistics === undefined ? ['', '', ''] : [mean(statistics), formatNumber(statistics.min), most(statistics)];
      const trouble = hasTrouble ? [point.violated, point.incomplete].map((count) => formatNumber(count)) : [];
      return [
        ...point.values.map(String),
        formatNumber(point.runs),
        ...figures.slice(kind === 'search' ? 1 : 0),
        ...trouble,
      ];
    });
    const cells = [hasTrouble ? [...head, 'violated', 'incomplete'] : head, ...body];
    const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
    const isText = (column: number): boolean => typeof axes[column]?.values[0] === 'string';
    const lines = cells.map((row) =>
      row
        .map((cell, column) => (isText(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
        .join('  '),
    );
    if (points.length > MOST_POINTS)
      lines.push(`and ${formatNumber(points.length - MOST_POINTS)} more points, which --json has`);
    return rows(name, lines);
  });
}
