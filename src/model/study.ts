import type { Scenario } from './scenario';

/** One `vary`: a variable or a keyword, and its values. A word's value is its text. */
export interface Axis {
  name: string;
  values: (number | string)[];
}

export interface Plot {
  /** The name of a quantity. */
  y: string;
  /** An axis, or else a quantity that describes the input. Absent for a histogram. */
  x?: { axis: string } | { quantity: string };
}

/** A checked `scenario` block: one scenario for each combination of the values that it varies. */
export interface Study {
  name: string;
  axes: Axis[];
  /** The last axis changes fastest. */
  points: Scenario[];
  plots: Plot[];
}

/** The values of the axes at a point, in their order. */
export function valuesAt(axes: readonly Axis[], point: number): (number | string)[] {
  let rest = point;
  return axes
    .toReversed()
    .map(({ values }) => {
      const value = values[rest % values.length];
      rest = Math.floor(rest / values.length);
      return value;
    })
    .reverse();
}

/** "size = 8, algorithm = peterson". */
export function describePoint(axes: readonly Axis[], point: number): string {
  return valuesAt(axes, point)
    .map((value, index) => `${axes[index].name} = ${value}`)
    .join(', ');
}

/** The scenario, if the study is no more than one run of it. */
export function soleRun({ axes, points: [first] }: Study): Scenario | undefined {
  const isPlain = first.runs === 1 && first.ids !== 'every' && !first.everyInitiatorSet && !first.search;
  return axes.length === 0 && isPlain ? first : undefined;
}
