import type { PlotStyle } from '../../model/plot-view';
import type { SweepResult } from '../../model/sweep-result';
import { counted } from '../../model/wording';
import { kindInk } from '../drawing/colours';
import { dart, line } from '../drawing/shapes';
import type { Shape, Style, Surface } from '../drawing/surface';
import { between, clamp, QUARTER_TURN, type Point } from '../geometry';
import { CAPTION_ROW, captionOf, haveRoomForCaptions, paintCaption, paintColumn } from './columns';
import { curvesOf, type Curve } from './curves';
import { Frame, plotHeight, type LegendEntry, type PlotFigure } from './frame';
import { crossbar, curveStyle, joined, legendEntry, paintMarker, seriesStyle, TROUBLES } from './marks';
import { cautionsOf, lettersIn, methodOf } from './notes';
import { categoryScale, extentOf, numberScale, type Scale } from './scales';
import type { Chart, Datum } from './series';

const MOST_IN_LEGEND = 21;
/** The values of x are the ticks themselves where they are this share of the axis apart. */
const TICK_GAP = 0.07;
/** A linear plot grows by at most this factor to hold a bound, which would otherwise flatten the measurements. */
const HEADROOM = 1.5;
/** A shorter bar would only blur the marker's shape. */
const MARKER_HEIGHT = 7;
/** About what the labels of y take of a plot's width. */
const AXIS_WIDTH = 50;

/** A quantity against an axis: the series with their intervals, and the published bounds beside them. */
export class ChartFigure implements PlotFigure {
  readonly title: string;
  private readonly frame: Frame;
  private readonly curves: Curve[];
  /** Means by category stand as columns, under their figures where there is room. */
  private readonly hasColumns: boolean;
  private readonly hasCaptions: boolean;
  /** The width that a series has within a category. */
  private readonly room: number;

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

    this.room = (0.8 * (width - AXIS_WIDTH)) / (categories?.length ?? 1) / chart.series.length;
    this.hasColumns = categories !== undefined && result.kind === 'sweep';
    this.hasCaptions = this.hasColumns && haveRoomForCaptions(chart, this.room);
    const rows = this.hasCaptions ? extentOf(data.map((datum) => captionOf(datum, chart).length))[1] : 0;
    const headroom = (rows * CAPTION_ROW) / plotHeight(width);

    const yTitle = result.kind === 'sweep' && result.planned > result.points.length ? `mean ${yName}` : yName;
    const y = numberScale(yTitle, [...measured, ...this.curves.flatMap(fitting)], {
      log: logY,
      fromZero: true,
      headroom,
    });
    const x = categories ? categoryScale(xName, categories) : scaleOfX(xName, data, logX);
    const unseen = data.filter(
      (datum) => !Number.isFinite(x.share(datum.x) + (datum.y === undefined ? 0 : y.share(datum.y))),
    );
    const notes = [
      methodOf(result),
      ...cautionsOf(result, result.points, yName),
      ...(unseen.length > 0 ? [`A log scale cannot show ${counted(unseen.length, 'point')} at or below 0.`] : []),
      ...curves.filter((curve) => !this.curves.includes(curve)).map(({ label }) => `Above the plot lies ${label}.`),
      ...lettersIn(curves),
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
    const base = Math.min(this.frame.bottom, this.frame.down(0));
    for (const index of series) {
      const { look } = this.chart.series[index];
      const tops = this.measured(index).map(({ at }) => at);
      if (!this.chart.categories) surface.draw(joined(tops), seriesStyle(look));
      if (this.hasColumns) for (const top of tops) paintColumn(surface, look, top, base, this.room);
    }
    // Over the lines, because a mean that agrees with its theory would hide it.
    this.curves.forEach((curve, index) => surface.draw(this.shapesOf(curve), this.styleOf(curve, index)));
    for (const index of series) this.paintPoints(surface, index);
    for (const datum of series.flatMap((index) => this.placed(index))) {
      const { at, point, spread } = datum;
      const above = { x: at.x, y: spread ? this.frame.down(spread[1]) : at.y };
      if (this.hasCaptions) paintCaption(surface, captionOf(datum, this.chart), above);
      else for (const { troubles, paint } of TROUBLES) if (troubles(point)) paint(surface, at);
    }
  }

  private legend(data: Datum[]): LegendEntry[][] {
    const { series, categories } = this.chart;
    // The axes say all there is about a lone series of columns.
    const named = (this.hasColumns && series[0].name === this.chart.yName ? [] : series)
      .slice(0, MOST_IN_LEGEND)
      .map(({ name, look }) =>
        legendEntry(name, categories ? undefined : seriesStyle(look), (surface, at) => paintMarker(surface, look, at)),
      );
    const rest = series.length > MOST_IN_LEGEND ? [legendEntry(`and ${series.length - MOST_IN_LEGEND} more`)] : [];
    const troubles = TROUBLES.filter(({ troubles }) => !this.hasCaptions && data.some(({ point }) => troubles(point)));
    return [
      [...named, ...rest, ...troubles.map(({ label, paint }) => legendEntry(label, undefined, paint))],
      this.curves.map((curve, index) => legendEntry(curve.label, this.styleOf(curve, index))),
    ];
  }

  /** The series of one category stand side by side. */
  private across(x: number, series: number | undefined): number {
    const { frame, chart } = this;
    if (!chart.categories || series === undefined) return frame.across(x);
    const gap = Math.min(this.hasColumns ? 84 : 28, this.room);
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
    const { look } = chart.series[series];
    const data = this.measured(series);
    const bars = data.flatMap(({ at, spread }) => {
      if (!spread) return [];
      const [low, high] = spread.map((end) => ({
        x: at.x,
        y: clamp(frame.down(end) || Infinity, frame.top, frame.bottom),
      }));
      return low.y - high.y < MARKER_HEIGHT ? [] : [line(low, high), crossbar(low, 4), crossbar(high, 4)];
    });

    surface.draw(bars, { stroke: kindInk(look), width: 1.2 });
    for (const { at, point } of data) {
      paintMarker(surface, look, at, point.runs === point.planned);
      if (point.quantities[chart.yName]?.max !== null) continue;
      surface.draw([dart({ x: at.x, y: at.y - 15, angle: -QUARTER_TURN }, 9)], { fill: kindInk(look) });
    }
  }

  private styleOf(curve: Curve, index: number): Style {
    return curveStyle(curve, index, curve.series === undefined ? undefined : this.chart.series[curve.series].look);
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
