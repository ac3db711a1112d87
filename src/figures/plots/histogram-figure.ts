import type { PlotStyle } from '../../model/plot-view';
import type { PointResult, Statistics, SweepResult } from '../../model/sweep-result';
import { counted, formatNumber } from '../../model/wording';
import { line } from '../drawing/shapes';
import type { Shape, Style } from '../drawing/surface';
import { areWhole, barsOf, type Bar, type Spread } from './bins';
import { curvesOf } from './curves';
import { Frame, plotHeight, SMALL, type PlotFigure } from './frame';
import { curveStyle, legendEntry } from './marks';
import { cautionsOf, formatMean, troublesOf } from './notes';
import { extentOf, numberScale, stackedScale } from './scales';
import { nameOfPoint } from './series';

const MEAN: Style = { stroke: 'ink', width: 1.6 };
/** A log scale has no 0, so bars rise from here. */
const BELOW_ONE = 0.6;
const MOST_ROWS = 8;
/** Of a stacked histogram, and of the line above it that names it. */
const [ROW_HEIGHT, HEADING] = [88, 26];

interface Row {
  index: number;
  point: PointResult;
  statistics: Statistics & Spread & { mean: number };
}

/** How one quantity is spread over the runs of each point, one above the other. Nothing where no run has it, or over schedules. */
export function histogramFigure(
  result: SweepResult,
  indices: number[],
  quantity: string,
  { logCounts: log = false, bounds = true }: PlotStyle,
  width: number,
): PlotFigure | undefined {
  const measured = indices.flatMap((index) => rowOf(result, index, quantity) ?? []);
  const rows = measured.slice(-MOST_ROWS);
  if (rows.length === 0) return undefined;
  const isStacked = indices.length > 1;
  const spreads = rows.map(({ statistics }) => statistics);
  const bars = barsOf(spreads);
  const [low, high] = extentOf(bars.flat().flatMap(({ from, to }) => [from, to]));

  const limits = bounds && !isStacked ? limitsOf(rows[0], quantity) : [];
  const near = limits.filter(({ value }) => Math.abs(value - (low + high) / 2) <= high - low);
  const notes = [
    ...(isStacked ? [] : [`${subjectOf(result, rows[0])}.`]),
    ...(measured.length > rows.length
      ? [`These are the last ${rows.length} of ${counted(measured.length, 'point')}.`]
      : []),
    ...cautionsOf(
      result,
      indices.map((index) => result.points[index]),
      quantity,
    ),
    ...limits
      .filter((limit) => !near.includes(limit))
      .map(({ label, value }) => `Beyond the plot, at ${formatNumber(value, 1)}, lies ${label}.`),
  ];
  const floor = log ? BELOW_ONE : 0;
  const scaleOf = (own: Bar[]) =>
    numberScale('runs', [floor, ...own.map(({ count }) => count)], {
      log,
      fromZero: true,
      whole: true,
      count: isStacked ? 3 : undefined,
    });
  const filled = isStacked ? 1 - HEADING / ROW_HEIGHT : 1;
  const y = stackedScale(bars.map(scaleOf), filled);
  const x = numberScale(quantity, [low, high, ...near.map(({ value }) => value)], { whole: areWhole(spreads) });
  const mean = { label: isStacked ? 'mean' : `mean ${formatMean(spreads[0])}`, style: MEAN };
  const legend = [[mean, ...near].map(({ label, style }) => legendEntry(label, style))];
  const frame = new Frame(
    { x, y, legend, notes },
    width,
    isStacked ? rows.length * ROW_HEIGHT : plotHeight(width, 0.36),
  );

  return {
    size: frame.size,
    title: `${result.scenario}: histogram of ${quantity}. ${notes.join(' ')}`,
    spots: [],
    paint(surface) {
      frame.paint(surface);
      rows.forEach((row, place) => {
        const [base, top] = [0, filled].map((share) => frame.down(rows.length - 1 - place + share));
        const shapeOf = ({ from, to, count }: Bar): Shape => {
          const [left, right] = [frame.across(from), frame.across(to)];
          // Even one run in a million must show.
          const height = Math.max(1, base - frame.down(y.at(place, count)));
          const box = {
            x: (left + right) / 2,
            y: base - height / 2,
            width: Math.min(60, Math.max(1, right - left - 1)),
            height,
          };
          return { kind: 'box', box, rounding: 0 };
        };
        surface.draw([line({ x: frame.left, y: base }, { x: frame.right, y: base })], { stroke: 'wire' });
        surface.draw(bars[place].map(shapeOf), { fill: 'kind-0', opacity: 0.6 });
        for (const { value, style } of [{ ...mean, value: row.statistics.mean }, ...near]) {
          const across = frame.across(value);
          surface.draw([line({ x: across, y: top }, { x: across, y: base })], style);
        }
        if (!isStacked) return;
        const heading = [subjectOf(result, row), `mean ${formatMean(row.statistics)}`, ...troublesOf(row.point)].join(
          ', ',
        );
        surface.write(heading, { x: frame.left, y: top - 9 }, { size: SMALL, colour: 'ink', anchor: 'start' });
      });
    },
  };
}

function rowOf({ points }: SweepResult, index: number, quantity: string): Row | undefined {
  const point = points[index];
  const statistics = point.quantities[quantity];
  if (!statistics?.histogram || statistics.mean === null) return undefined;
  return { index, point, statistics: { ...statistics, histogram: statistics.histogram, mean: statistics.mean } };
}

/** "size = 4, chang-roberts: all 24 cases". */
function subjectOf(result: SweepResult, { index, point }: Row): string {
  const name = result.axes.length > 0 ? nameOfPoint(result, index) : `${point.algorithm} on ${point.topology}`;
  return `${name}: ${point.exhaustive ? `all ${counted(point.runs, 'case')}` : counted(point.runs, 'run')}`;
}

/** The published bounds at one point. */
function limitsOf({ index, point }: Row, yName: string): { label: string; value: number; style: Style }[] {
  const series = [{ name: point.algorithm, parts: [], look: 0, data: [{ index, point, x: 0 }] }];
  return curvesOf({ xName: '', yName, series }, true).map((curve, place) => ({
    label: curve.label,
    value: curve.places[0].y,
    style: curveStyle(curve, place),
  }));
}
