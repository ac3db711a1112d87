import type { Plot } from './study';
import type { RunRef } from './sweep-result';

export interface PlotStyle {
  logX?: boolean;
  logY?: boolean;
  /** For the counts of a histogram. */
  logCounts?: boolean;
  /** The theoretical curves are drawn unless this is false. */
  bounds?: boolean;
}

export const FIGURE_FORMATS = {
  svg: { name: 'SVG', ending: '.svg' },
  tikz: { name: 'TikZ', ending: '.tex' },
} as const;

export type FigureFormat = keyof typeof FIGURE_FORMATS;

/** One figure of a sweep. A plot with no x is the histogram of `point`, or else of each point. */
export interface PlotRequest extends Plot, PlotStyle {
  point?: number;
  /** Of its file: SVG unless given. */
  format?: FigureFormat;
}

/** One of a sweep's runs, with what makes it worth a look: "Dearest run". */
export interface RunPick {
  point: number;
  run: RunRef;
  name: string;
  /** The one of which it is an extreme, or by which its point was being looked at. */
  quantity?: string;
}

/** Equal for two picks of the same run, whatever they are called. */
export function keyOf({ point, run: { run, script } }: RunPick): string {
  return JSON.stringify([point, run, script]);
}
