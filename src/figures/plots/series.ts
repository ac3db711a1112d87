import type { Axis, Plot } from '../../model/study';
import type { PointResult, Statistics, SweepResult } from '../../model/sweep-result';
import { listed } from '../../model/wording';

const MOST_NAMED = 4;

/** A point of a sweep, as one plot shows it. */
export interface Datum {
  /** Its index in the sweep. */
  index: number;
  point: PointResult;
  /** For a category, its index. */
  x: number;
  /** The mean or, over schedules, the most. Absent where no run has a value. */
  y?: number;
  /** The 95% interval or, over schedules, the range. */
  spread?: [number, number];
}

export interface Series {
  name: string;
  /** The parts of its name: one for each axis that x does not stand for. */
  parts: string[];
  /** The number of its colour and marker, which is the same in each plot along that x. */
  look: number;
  /** In the order of x. */
  data: Datum[];
}

export interface Chart {
  xName: string;
  yName: string;
  /** Present where x is a word. */
  categories?: string[];
  series: Series[];
}

/** A series for each combination of the axes that x does not stand for. Points that have not begun keep their x. */
export function chartOf(result: SweepResult, y: string, x: NonNullable<Plot['x']>): Chart {
  const { axes, points } = result;
  const { along, xs, categories } = 'axis' in x ? byAxis(result, x.axis) : byQuantity(result, x.quantity);
  const others = [...axes.keys()].filter((axis) => !along.includes(axis));
  const series = new Map<string, Pick<Series, 'parts' | 'data'>>();
  points.forEach((point, index) => {
    const parts = others.map((axis) => nameOfValue(axes[axis], point.values[axis]));
    const name = parts.join(', ');
    const { data = [] } = series.get(name) ?? {};
    series.set(name, { parts, data });
    if (Number.isFinite(xs[index])) data.push({ index, point, x: xs[index], ...heightOf(point.quantities[y]) });
  });
  const algorithms = [...new Set(points.map(({ algorithm }) => algorithm))];
  return {
    xName: nameOfX(x),
    yName: y,
    categories,
    series: Array.from(series, ([name, { parts, data }], look) => ({
      parts,
      look,
      name: name || (algorithms.length === 1 ? algorithms[0] : y),
      data: data.sort((one, other) => one.x - other.x),
    })),
  };
}

/** Series that would hide each other become one, named for them all. Their points stay, to be marked and opened. */
export function withoutHidden(chart: Chart): Chart {
  const isFinished = chart.series.every(({ data }) => data.every(({ point }) => point.runs === point.planned));
  if (chart.categories || !isFinished) return chart;
  const alike = Map.groupBy(chart.series, ({ data }) =>
    JSON.stringify(data.map(({ x, y, spread = [y, y] }) => [x, y, spread])),
  );
  return { ...chart, series: Array.from(alike.values(), (group) => (group.length === 1 ? group[0] : united(group))) };
}

/** "peterson, ascending or descending". */
function united(group: Series[]): Series {
  const choices = group[0].parts.map((_, part) => [...new Set(group.map(({ parts }) => parts[part]))]);
  const isProduct = choices.reduce((product, { length }) => product * length, 1) === group.length;
  const parts = isProduct ? choices.map((values) => anyOf(values)) : [anyOf(group.map(({ name }) => `(${name})`))];
  return {
    name: parts.join(', '),
    parts,
    look: group[0].look,
    data: group.flatMap(({ data }) => data).sort((one, other) => one.x - other.x),
  };
}

/** A list that is short enough for a legend. */
export function anyOf(names: string[], word: 'and' | 'or' = 'or'): string {
  return listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`] : names,
    word,
  );
}

function nameOfX(x: NonNullable<Plot['x']>): string {
  return 'axis' in x ? x.axis : x.quantity;
}

/** "messages by size". */
export function nameOfPlot({ y, x }: Plot): string {
  return x === undefined ? y : `${y} by ${nameOfX(x)}`;
}

/** A value as the scenario has it, but a module goes without its quotes: `mine.ts(unit: 5)`. */
export function labelOf(value: number | string): string {
  return String(value).replace(/^"(?:\.\/)?([^"]*)"/, '$1');
}

/** A word speaks for itself, and a number needs its variable. */
function nameOfValue({ name }: Axis, value: number | string): string {
  return typeof value === 'string' ? labelOf(value) : `${name} = ${value}`;
}

/** "size = 8, peterson". */
export function nameOfPoint({ axes, points }: SweepResult, point: number): string {
  return points[point].values.map((value, axis) => nameOfValue(axes[axis], value)).join(', ');
}

function heightOf(statistics: Statistics | undefined): Pick<Datum, 'y' | 'spread'> {
  if (statistics === undefined) return {};
  const { mean, interval, min, max } = statistics;
  if (mean !== null) return { y: mean, spread: interval ?? undefined };
  return max === null ? { y: min } : { y: max, spread: [min, max] };
}

interface Placing {
  /** The axes that x stands for. */
  along: number[];
  /** By point. NaN where it is not known yet. */
  xs: number[];
  categories?: string[];
}

function isNumeric({ values }: Axis): boolean {
  return values.every((value) => typeof value === 'number');
}

function byAxis({ axes, points }: SweepResult, name: string): Placing {
  const index = axes.findIndex((axis) => axis.name === name);
  const values = points.map((point) => point.values[index]);
  if (isNumeric(axes[index])) return { along: [index], xs: values.map(Number) };
  const words = axes[index].values;
  return { along: [index], xs: values.map((value) => words.indexOf(value)), categories: words.map(labelOf) };
}

/** A quantity such as n stands for the variables that move it or, if none does, for the keywords that do. */
function byQuantity({ axes, points }: SweepResult, name: string): Placing {
  const xs = points.map((point) => {
    if (name === 'n' || name === 'm') return point[name];
    return point.quantities[name]?.mean ?? point.quantities[name]?.min ?? NaN;
  });
  const moving = [...axes.keys()].filter((axis) => {
    const seen = new Map<string, number>();
    return points.some(({ values }, index) => {
      if (Number.isNaN(xs[index])) return false;
      const rest = JSON.stringify(values.toSpliced(axis, 1));
      const differs = (seen.get(rest) ?? xs[index]) !== xs[index];
      seen.set(rest, xs[index]);
      return differs;
    });
  });
  const numeric = moving.filter((axis) => isNumeric(axes[axis]));
  return { along: numeric.length > 0 ? numeric : moving, xs };
}
