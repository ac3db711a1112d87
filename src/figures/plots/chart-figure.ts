import type { PlotStyle } from '../../model/plot-view';
import type { SweepResult } from '../../model/sweep-result';
import { counted } from '../../model/wording';
import { kindInk } from '../drawing/colours';
import { dart, line } from '../drawing/shapes';
import type { Shape, Surface } from '../drawing/surface';
import { between, clamp, QUARTER_TURN, type Point } from '../geometry';
import { curvesOf, type Curve } from './curves';
import { Frame, type LegendEntry, type PlotFigure } from './frame';
import { crossbar, curveStyle, joined, legendEntry, paintMarker, seriesStyle, TROUBLES } from './marks';
import { cautionsOf, methodOf } from './notes';
import { categoryScale, extentOf, numberScale, type Scale } from './scales';
import type { Chart, Datum } from './series';

const MOST_IN_LEGEND = 21;
/** The values of x are the ticks themselves where they are this share of the axis apart. */
const TICK_GAP = 0.07;
/** A linear plot grows by at most this factor to hold a bound, which would otherwise flatten the measurements. */
const HEADROOM = 1.5;
/** A shorter bar would only blur the marker's shape. */
const MARKER_HEIGHT = 7;

/** A quantity against an axis: the series with their intervals, and the published bounds beside them. */
export class ChartFigure implements PlotFigure {
  readonly title: string;
  private readonly frame: Frame;
  private readonly curves: Curve[];

  constructor(
    result: SweepResult,
    private readonly chart: Chart,
    { logX = false, logY = false, bounds = true }: PlotStyle,
    width: number,
  ) {
    const { xName, yName, categories } = chart;
    const data = chart.series.flatMap((series) => series.data);
    const measured = data.flatMap(({ y, spread = [] }) => (y === undefined ? [] : [y, ...spread]));
    const ceiling = logY || measured.length === 0 ? Infinity : extentOf(measured)[1] * HEADROOM;
    const fitting = ({ places }: Curve): number[] => places.map(({ y }) => y).filter((y) => y <= ceiling);
    const curves = bounds ? curvesOf(chart, result.kind === 'sweep') : [];
    this.curves = curves.filter((curve) => fitting(curve).length > 0);

    const yTitle = result.kind === 'sweep' && result.planned > result.points.length ? `mean ${yName}` : yName;
    const y = numberScale(yTitle, [...measured, ...this.curves.flatMap(fitting)], { log: logY, fromZero: true });
    const x = categories ? categoryScale(xName, categories) : scaleOfX(xName, data, logX);
    const unseen = data.filter(
      (datum) => !Number.isFinite(x.share(datum.x) + (datum.y === undefined ? 0 : y.share(datum.y))),
    );
    const notes = [
      methodOf(result),
      ...cautionsOf(result, result.points, yName),
      ...(unseen.length > 0 ? [`A log scale cannot show ${counted(unseen.length, 'point')} at or below 0.`] : []),
      ...curves.filter((curve) => !this.curves.includes(curve)).map(({ label }) => `Above the plot lies ${label}.`),
    ];
    this.frame = new Frame({ x, y, legend: this.legend(data), notes }, width);
    this.title = `${result.scenario}: ${yName} by ${xName}. ${notes.join(' ')}`;
  }

  get size() {
    return this.frame.size;
  }

  get spots() {
    return this.chart.series.flatMap((_, series) => this.placed(series).map(({ at, index }) => ({ ...at, index })));
  }

  paint(surface: Surface): void {
    this.frame.paint(surface);
    const series = [...this.chart.series.keys()];
    for (const index of this.chart.categories ? [] : series) {
      surface.draw(joined(this.measured(index).map(({ at }) => at)), seriesStyle(index));
    }
    // Over the lines, because a mean that agrees with its theory would hide it.
    for (const curve of this.curves) surface.draw(this.shapesOf(curve), curveStyle(curve));
    for (const index of series) this.paintPoints(surface, index);
    for (const { at, point } of series.flatMap((index) => this.placed(index))) {
      for (const { troubles, paint } of TROUBLES) if (troubles(point)) paint(surface, at);
    }
  }

  private legend(data: Datum[]): LegendEntry[][] {
    const { series, categories } = this.chart;
    const named = series
      .slice(0, MOST_IN_LEGEND)
      .map(({ name }, index) =>
        legendEntry(name, categories ? undefined : seriesStyle(index), (surface, at) =>
          paintMarker(surface, index, at),
        ),
      );
    const rest = series.length > named.length ? [legendEntry(`and ${series.length - named.length} more`)] : [];
    const troubles = TROUBLES.filter(({ troubles }) => data.some(({ point }) => troubles(point)));
    return [
      [...named, ...rest, ...troubles.map(({ label, paint }) => legendEntry(label, undefined, paint))],
      this.curves.map((curve) => legendEntry(curve.label, curveStyle(curve))),
    ];
  }

  /** The series of one category stand side by side. */
  private across(x: number, series: number | undefined): number {
    const { frame, chart } = this;
    if (!chart.categories || series === undefined) return frame.across(x);
    const gap = Math.min(28, (0.7 * (frame.across(1) - frame.across(0))) / chart.series.length);
    return frame.across(x) + gap * (series - (chart.series.length - 1) / 2);
  }

  /** A point none of whose runs has a value stands on the axis, where its trouble is marked. */
  private placed(series: number): (Datum & { at: Point })[] {
    const { frame } = this;
    return this.chart.series[series].data
      .filter(({ point }) => point.runs > 0)
      .map((datum) => ({
        ...datum,
        at: { x: this.across(datum.x, series), y: datum.y === undefined ? frame.bottom : frame.down(datum.y) },
      }))
      .filter(({ at }) => Number.isFinite(at.x + at.y));
  }

  private measured(series: number): (Datum & { at: Point })[] {
    return this.placed(series).filter(({ y }) => y !== undefined);
  }

  private paintPoints(surface: Surface, series: number): void {
    const { frame, chart } = this;
    const data = this.measured(series);
    const bars = data.flatMap(({ at, spread }) => {
      if (!spread) return [];
      const [low, high] = spread.map((end) => ({
        x: at.x,
        y: clamp(frame.down(end) || Infinity, frame.top, frame.bottom),
      }));
      return low.y - high.y < MARKER_HEIGHT ? [] : [line(low, high), crossbar(low, 4), crossbar(high, 4)];
    });

    surface.draw(bars, { ...seriesStyle(series), width: 1.2 });
    for (const { at, point } of data) {
      paintMarker(surface, series, at, point.runs === point.planned);
      if (point.quantities[chart.yName]?.max !== null) continue;
      surface.draw([dart({ x: at.x, y: at.y - 15, angle: -QUARTER_TURN }, 9)], { fill: kindInk(series) });
    }
  }

  /** Cut off at the top of the frame. */
  private shapesOf({ places, series }: Curve): Shape[] {
    const { top } = this.frame;
    const spots = places
      .map(({ x, y }) => ({ x: this.across(x, series), y: this.frame.down(y) }))
      .filter(({ x, y }) => Number.isFinite(x + y));
    const half =
      series === undefined ? 6 + this.across(0, this.chart.series.length - 1) - this.across(0, undefined) : 0;
    if (this.chart.categories || spots.length === 1)
      return spots.filter(({ y }) => y >= top).map((at) => crossbar(at, Math.max(14, half || 0)));
    const within = (at: Point, other: Point): Point =>
      at.y >= top ? at : { x: between(at.x, other.x, (top - at.y) / (other.y - at.y)), y: top };
    return spots.slice(1).flatMap((to, index) => {
      const from = spots[index];
      return from.y < top && to.y < top ? [] : line(within(from, to), within(to, from));
    });
  }
}

function scaleOfX(name: string, data: Datum[], log: boolean): Scale {
  const values = [...new Set(data.map(({ x }) => x))].sort((one, other) => one - other);
  const scale = numberScale(name, values, { log, whole: values.every(Number.isInteger) });
  const isClear = (value: number, index: number): boolean =>
    Number.isInteger(value * 1000) && (index === 0 || scale.share(value) - scale.share(values[index - 1]) > TICK_GAP);
  return values.every(isClear) ? numberScale(name, values, { log, ticks: values }) : scale;
}
