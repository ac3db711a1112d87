import type { PlotRequest } from '../../model/plot-view';
import type { SweepResult } from '../../model/sweep-result';
import { sheetFor } from '../exports/formats';
import { ChartFigure } from './chart-figure';
import type { PlotFigure } from './frame';
import { histogramFigure } from './histogram-figure';
import { chartOf, nameOfPlot, withoutHidden } from './series';

/** At this width the text is about 9 points when the figure fills a page's column of 16 cm. */
const USUAL_WIDTH = 600;

/** Nothing for a histogram with no runs to count. */
export function plotFigure(result: SweepResult, request: PlotRequest, width: number): PlotFigure | undefined {
  const { x, y, point } = request;
  if (x !== undefined) return new ChartFigure(result, withoutHidden(chartOf(result, y, x)), request, width);
  return histogramFigure(result, point === undefined ? [...result.points.keys()] : [point], y, request, width);
}

export function plotAsText(result: SweepResult, request: PlotRequest): string | undefined {
  const sheet = sheetFor(request.format ?? 'svg');
  const figure = plotFigure(result, request, sheet.textWidth ?? USUAL_WIDTH);
  figure?.paint(sheet);
  return figure && sheet.finish(figure.size, figure.title);
}

/** "interval-dead-by-size": safe as a file's name, whatever the scenario is called. */
export function fileStemOf({ scenario }: SweepResult, request: PlotRequest): string {
  return stemOf(`${scenario.slice(0, 60)} ${nameOfPlot(request).slice(0, 40)}${request.x ? '' : ' histogram'}`);
}

export function stemOf(words: string): string {
  return (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['run']).join('-');
}
