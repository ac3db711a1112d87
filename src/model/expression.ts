import { harmonic } from './bounds';

export const FUNCTIONS = {
  log2: { summary: 'the logarithm to base 2', apply: Math.log2 },
  ln: { summary: 'the natural logarithm', apply: Math.log },
  sqrt: { summary: 'the square root', apply: Math.sqrt },
  floor: { summary: 'rounded down', apply: Math.floor },
  ceil: { summary: 'rounded up', apply: Math.ceil },
  abs: { summary: 'without its sign', apply: Math.abs },
  harmonic: { summary: '1 + 1/2 + … + 1/x', apply: (x: number) => (x < 0 ? NaN : harmonic(Math.floor(x))) },
};
export type FunctionName = keyof typeof FUNCTIONS;

const OPERATORS = {
  '+': (left: number, right: number) => left + right,
  '-': (left: number, right: number) => left - right,
  '*': (left: number, right: number) => left * right,
  '/': (left: number, right: number) => left / right,
  '^': (left: number, right: number) => left ** right,
};
export type Operator = keyof typeof OPERATORS;

export type Comparator = '=' | '!=' | '<' | '<=' | '>' | '>=';

export const AGGREGATES = ['mean', 'min', 'max'] as const;

/** Over all the runs of a point. `text` is the operand as it is written. */
export interface Aggregate {
  type: 'aggregate';
  name: (typeof AGGREGATES)[number];
  operand: Expression;
  text: string;
}

/** A metric's `name` is one of `METRICS`, or begins with `KIND_PREFIX` or `POSITION_PREFIX`. */
export type Expression =
  | { type: 'number'; value: number }
  | { type: 'metric'; name: string }
  | { type: 'call'; name: FunctionName; operand: Expression }
  | { type: 'operation'; operator: Operator; left: Expression; right: Expression }
  | Aggregate;

export type Reading<Subject> = (subject: Subject) => number;

/** Turns an expression into a function, once for many runs. Over a single run, an aggregate is just its operand. */
export function reading<Subject>(
  expression: Expression,
  metric: (name: string) => Reading<Subject>,
  aggregate?: (node: Aggregate) => Reading<Subject>,
): Reading<Subject> {
  const part = (node: Expression): Reading<Subject> => reading(node, metric, aggregate);
  switch (expression.type) {
    case 'number':
      return () => expression.value;
    case 'metric':
      return metric(expression.name);
    case 'aggregate':
      return aggregate?.(expression) ?? part(expression.operand);
    case 'call': {
      const [{ apply }, operand] = [FUNCTIONS[expression.name], part(expression.operand)];
      return (subject) => apply(operand(subject));
    }
    case 'operation': {
      const [apply, left, right] = [OPERATORS[expression.operator], part(expression.left), part(expression.right)];
      return (subject) => apply(left(subject), right(subject));
    }
  }
}

export function evaluate(expression: Expression, metric: (name: string) => number): number {
  return reading(expression, (name) => () => metric(name))(undefined);
}

/** The metrics and the aggregates, from left to right. It looks inside an aggregate only if it `opens` them. */
function leavesOf(expression: Expression, opens: boolean, leaves: Expression[] = []): Expression[] {
  if (expression.type === 'operation')
    return leavesOf(expression.right, opens, leavesOf(expression.left, opens, leaves));
  if (expression.type === 'call' || (expression.type === 'aggregate' && opens))
    return leavesOf(expression.operand, opens, leaves);
  if (expression.type !== 'number') leaves.push(expression);
  return leaves;
}

export function metricsIn(expression: Expression, where?: 'outside aggregates'): string[] {
  return leavesOf(expression, where === undefined)
    .filter((leaf) => leaf.type === 'metric')
    .map(({ name }) => name);
}

export function aggregatesIn(expression: Expression): Aggregate[] {
  return leavesOf(expression, false).filter((leaf) => leaf.type === 'aggregate');
}

const RELATIVE_ERROR = 1e-9;

/**
 * Numbers that differ only by rounding, or by the share `within` of the right one, count as equal for every comparator.
 * Nothing holds of a missing value.
 */
export function compare(left: number, comparator: Comparator, right: number, within = 0): boolean {
  if (Number.isNaN(left) || Number.isNaN(right)) return false;
  const slack =
    RELATIVE_ERROR * Math.min(Math.abs(left), Math.abs(right)) + (within === 0 ? 0 : within * Math.abs(right));
  const equal = left === right || (Math.abs(left - right) <= slack && slack < Infinity);
  if (comparator === '!=') return !equal;
  if (equal) return comparator !== '<' && comparator !== '>';
  return comparator[0] === (left < right ? '<' : '>');
}
