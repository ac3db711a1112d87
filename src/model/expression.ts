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

/** A metric's `name` is one of `METRICS`, or begins with `KIND_PREFIX` or `POSITION_PREFIX`. */
export type Expression =
  | { type: 'number'; value: number }
  | { type: 'metric'; name: string }
  | { type: 'call'; name: FunctionName; operand: Expression }
  | { type: 'operation'; operator: Operator; left: Expression; right: Expression };

export function evaluate(expression: Expression, metric: (name: string) => number): number {
  switch (expression.type) {
    case 'number':
      return expression.value;
    case 'metric':
      return metric(expression.name);
    case 'call':
      return FUNCTIONS[expression.name].apply(evaluate(expression.operand, metric));
    case 'operation':
      return OPERATORS[expression.operator](evaluate(expression.left, metric), evaluate(expression.right, metric));
  }
}

export function metricsIn(expression: Expression): string[] {
  switch (expression.type) {
    case 'number':
      return [];
    case 'metric':
      return [expression.name];
    case 'call':
      return metricsIn(expression.operand);
    case 'operation':
      return [...metricsIn(expression.left), ...metricsIn(expression.right)];
  }
}

const RELATIVE_ERROR = 1e-9;

/** Numbers that differ only by rounding count as equal, for every comparator. Nothing holds of a missing value. */
export function compare(left: number, comparator: Comparator, right: number): boolean {
  if (Number.isNaN(left) || Number.isNaN(right)) return false;
  const equal = left === right || Math.abs(left - right) <= RELATIVE_ERROR * Math.min(Math.abs(left), Math.abs(right));
  if (comparator === '!=') return !equal;
  if (equal) return comparator.endsWith('=');
  return comparator.startsWith(left < right ? '<' : '>');
}
