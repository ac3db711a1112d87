import type { PlotStyle } from '../../model/plot-view';
import type { Histogram, Statistics, SweepResult } from '../../model/sweep-result';
import { counted, formatNumber } from '../../model/wording';
import { line } from '../drawing/shapes';
import type { Shape, Style } from '../drawing/surface';
import { curvesOf } from './curves';
import { Frame, type PlotFigure } from './frame';
import { curveStyle, legendEntry } from './marks';
import { cautionsOf, formatMean } from './notes';
import { numberScale } from './scales';
import { nameOfPoint } from './series';

const MEAN: Style = { stroke: 'kind-1', width: 2 };
/** A log scale has no 0, so bars rise from here. */
const BELOW_ONE = 0.6;

/** How one quantity is spread over the runs of one point. Nothing where no run has it, or over schedules. */
export function histogramFigure(
  result: SweepResult,
  index: number,
  quantity: string,
  { logCounts: log = false, bounds = true }: PlotStyle,
  width: number,
): PlotFigure | undefined {
  const point = result.points[index];
  const statistics = point.quantities[quantity];
  if (!statistics?.histogram || statistics.mean === null) return undefined;
  const bars = barsOf(statistics.histogram, statistics);
  const [low, high] = [bars[0].from, bars[bars.length - 1].to];
  const reach = (high - low) / 2;

  const alone = { xName: '', yName: quantity, series: [{ name: point.algorithm, data: [{ index, point, x: 0 }] }] };
  const curves = (bounds ? curvesOf(alone, true) : []).map((curve) => ({
    ...curve,
    series: undefined,
    value: curve.places[0].y,
  }));
  const near = curves.filter(({ value }) => value >= low - reach && value <= high + reach);
  const rules = [
    { label: `mean ${formatMean(statistics)}`, value: statistics.mean, style: MEAN },
    ...near.map((curve) => ({ ...curve, style: curveStyle(curve) })),
  ];
  const subject = [result.axes.length > 0 ? nameOfPoint(result, index) : `${point.algorithm} on ${point.topology}`];
  const notes = [
    `${subject}: ${point.exhaustive ? `all ${counted(point.runs, 'case')}` : counted(point.runs, 'run')}.`,
    ...cautionsOf(result, [point], quantity),
    ...curves
      .filter((curve) => !near.includes(curve))
      .map(({ label, value }) => `Beyond the plot, at ${formatNumber(value, 1)}, lies ${label}.`),
  ];
  const floor = log ? BELOW_ONE : 0;
  const parts = {
    x: numberScale(quantity, [low, high, ...near.map(({ value }) => value)], {
      whole: areWhole(statistics.histogram, statistics),
    }),
    y: numberScale('runs', [floor, ...bars.map(({ count }) => count)], { log, fromZero: true, whole: true }),
    legend: [rules.map(({ label, style }) => legendEntry(label, style))],
    notes,
  };
  const frame = new Frame(parts, width, 0.36);

  const shapeOf = ({ from, to, count }: Bar): Shape => {
    const [left, right, top] = [frame.across(from), frame.across(to), frame.down(count)];
    // Even one run in a million must show.
    const height = Math.max(1, frame.bottom - top);
    const box = {
      x: (left + right) / 2,
      y: frame.bottom - height / 2,
      width: Math.min(60, Math.max(1, right - left - 1)),
      height,
    };
    return { kind: 'box', box, rounding: 0 };
  };
  return {
    size: frame.size,
    title: `${result.scenario}: histogram of ${quantity}. ${notes.join(' ')}`,
    spots: [],
    paint(surface) {
      frame.paint(surface);
      surface.draw(bars.filter(({ count }) => count > 0).map(shapeOf), { fill: 'kind-0', opacity: 0.7 });
      for (const { value, style } of rules) {
        const x = frame.across(value);
        surface.draw([line({ x, y: frame.top }, { x, y: frame.bottom })], style);
      }
    },
  };
}

interface Bar {
  from: number;
  to: number;
  count: number;
}

function areWhole({ width }: Histogram, { min, max }: Statistics): boolean {
  return width >= 1 && Number.isInteger(min) && Number.isInteger(max);
}

/** A bar of whole numbers stands over them, and not between one and the next. */
function barsOf(histogram: Histogram, statistics: Statistics): Bar[] {
  const { min, max, count } = statistics;
  if (min === max) return [{ from: min - 0.5, to: min + 0.5, count }];
  const { from, width, counts } = histogram;
  const start = from - (areWhole(histogram, statistics) ? 0.5 : 0);
  return counts.map((count, bin) => ({ from: start + bin * width, to: start + (bin + 1) * width, count }));
}
