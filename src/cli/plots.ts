import { join } from 'node:path';
import { fileStemOf, plotAsText } from '../figures/plots/plot';
import { labelOf, nameOfPlot } from '../figures/plots/series';
import { FIGURE_FORMATS, type FigureFormat, type PlotRequest, type PlotStyle } from '../model/plot-view';
import { valuesAt, type Study } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';
import { listed } from '../model/wording';
import { Output } from './output/output';
import { remark } from './output/terminal';
import { Runner } from './runner';

export interface PlotOptions {
  log?: 'x' | 'y' | 'xy';
  bounds?: boolean;
  plotFormat?: FigureFormat;
}

export interface PlotChoice {
  /** As the scenario writes it, or just its quantity. */
  plot?: string;
  /** The values that name a point, if the study has several. */
  histogram?: string | true;
}

function styleOf({ log, bounds, plotFormat: format }: PlotOptions): PlotStyle & Pick<PlotRequest, 'format'> {
  return { logX: log?.includes('x'), logY: log?.includes('y'), logCounts: log?.includes('y'), bounds, format };
}

/** Writes each plot of each sweep, named for its scenario and what it shows. */
export function writePlots(
  folder: string,
  finished: { result: StudyResult }[],
  options: PlotOptions,
  isPartial = false,
): void {
  const names = new Set<string>();
  for (const result of finished.map(({ result }) => result).filter(isSweep)) {
    for (const plot of result.plots) {
      const text = plotAsText(result, { ...plot, ...styleOf(options) });
      if (text === undefined) continue;
      const stem = fileStemOf(result, plot);
      let name = stem;
      for (let copy = 2; names.has(name); copy++) name = `${stem}-${copy}`;
      names.add(name);
      new Output(join(folder, name + FIGURE_FORMATS[options.plotFormat ?? 'svg'].ending)).save(text, isPartial);
    }
  }
  if (names.size === 0) remark(`there is nothing to plot, so nothing is written to ${folder}.`);
}

/** Runs a study for one of its plots. */
export async function plotOfStudy(
  study: Study,
  options: PlotOptions & PlotChoice,
): Promise<{ text: string; wasCancelled: boolean }> {
  const request = { ...requestFor(study, options), ...styleOf(options) };
  if (request.x === undefined && study.points[0].search) {
    throw new Error(
      'a search has no histogram. Plot it by something that varies, or save a run with `elect run --trace`',
    );
  }
  const runner = new Runner();
  const result = await runner.run(study).finally(() => runner.close());
  if (result.error !== null) throw new Error(result.error.message);
  const text = isSweep(result) ? plotAsText(result, request) : undefined;
  if (text === undefined) throw new Error(`no run finished with a value of ${request.y}, so there is no histogram`);
  return { text, wasCancelled: runner.isCancelled };
}

function requestFor(study: Study, { plot: wanted, histogram }: PlotChoice): PlotRequest {
  // `time` is a histogram's whole name, and only a short one for `time by size`.
  const plot =
    wanted === undefined
      ? study.plots[0]
      : (study.plots.find((known) => alike(nameOfPlot(known), wanted)) ??
        study.plots.find(({ y }) => alike(y, wanted)));
  if (plot === undefined) {
    const names = study.plots.map((known) => `"${nameOfPlot(known)}"`);
    throw new Error(`--plot must be one of the scenario's: ${listed(names, 'or')}`);
  }
  return histogram === undefined ? plot : { y: plot.y, point: pointNamed(study, histogram) };
}

function pointNamed({ axes, points }: Study, wanted: string | true): number {
  const names = points.map((_, point) => valuesAt(axes, point).join(', '));
  const labels = points.map((_, point) => valuesAt(axes, point).map(labelOf).join(', '));
  const point =
    points.length === 1
      ? 0
      : names.findIndex((name, index) => wanted !== true && (alike(name, wanted) || alike(labels[index], wanted)));
  if (point >= 0) return point;
  throw new Error(
    `--histogram needs a point, by its ${listed(axes.map(({ name }) => name))}, such as "${labels.at(-1)}"`,
  );
}

function alike(one: string, other: string): boolean {
  return one.replace(/\s/g, '').toLowerCase() === other.replace(/\s/g, '').toLowerCase();
}
