import { LIMITS } from '../../model/limits';
import type { Diagnostic, Span } from '../../model/source';
import type { Axis } from '../../model/study';
import { formatNumber } from '../../model/wording';
import type { Surroundings } from '../surroundings';
import type { StatementNode, ValueNode, VariationNode } from '../syntax/tree';
import { Checker } from './checker';
import type { Gathered } from './gather';
import { eachItem, lengthOf } from './lists';
import { Refusal, refusal } from './refusal';
import { excerpt, type Scope } from './scope';
import { checkTopology } from './topology';

/** An axis, and how to put each of its values in the place of the `vary`. */
export interface Variation extends Axis {
  span: Span;
  isVariable: boolean;
  apply(index: number, statements: Gathered): void;
}

/** In the order of the text. Nothing where one of them is wrong. */
export function checkVariations(
  statements: Gathered,
  surroundings: Surroundings,
  diagnostics: Diagnostic[],
): Variation[] | undefined {
  const varied = [
    ...statements.settings.values(),
    ...[...statements.variables.values()].flatMap(({ varied }) => varied ?? []),
  ]
    .filter(({ body }) => body.form === 'variation')
    .sort((one, other) => one.span.start - other.span.start);
  if (varied.length === 0) return [];

  const checker = new Checker(statements, varied[0].span, surroundings);
  const { scope } = checker;
  // Where the network is the same at every point, the values may depend on its size. Its errors come up later.
  scope.network = new Checker(statements, varied[0].span, surroundings).optional('topology', (statement) =>
    checkTopology(scope, statement, surroundings.files),
  )?.facts;
  scope.topologyChecked = scope.network !== undefined;

  const variations: Variation[] = [];
  for (const statement of varied) {
    checker.attempt(() => variations.push(checkVariation(scope, statement)));
    if (countPoints(variations) <= LIMITS.points) continue;
    checker.report([tooManyPoints(statement.span)]);
    break;
  }
  diagnostics.push(...checker.diagnostics);
  return checker.refused ? undefined : variations;
}

export function countPoints(axes: Axis[]): number {
  return axes.reduce((product, { values }) => product * values.length, 1);
}

export function atPoint(statements: Gathered, variations: Variation[], point: number): Gathered {
  const copy = { ...statements, settings: new Map(statements.settings), variables: new Map(statements.variables) };
  let rest = point;
  for (const variation of variations.toReversed()) {
    variation.apply(rest % variation.values.length, copy);
    rest = Math.floor(rest / variation.values.length);
  }
  return copy;
}

function checkVariation(scope: Scope, statement: StatementNode): Variation {
  const { body, keyword, span } = statement;
  if (body.form !== 'variation') throw new Refusal();
  const variation = keyword === 'vary' ? ofVariable(scope, body) : ofSetting(scope, statement, body);
  const seen = new Set<number | string>();
  for (const value of variation.values) {
    if (seen.has(value)) throw refusal(span, `The value ${value} comes twice.`);
    seen.add(value);
  }
  if (seen.size === 0) throw refusal(span, 'There are no values to vary.');
  return { ...variation, span };
}

function ofVariable(scope: Scope, { name, options }: VariationNode): Omit<Variation, 'span'> {
  const items = options.flatMap(({ body }) => (body.form === 'values' ? body.items.map(({ value }) => value) : []));
  const nodes = flatten(scope, items, name.span);
  return {
    name: name.text,
    isVariable: true,
    values: nodes.map((node) => (node.type === 'number' ? node.value : excerpt(scope.source, node.span))),
    apply: (index, { variables }) => variables.set(name.text, { name, value: nodes[index], isVaried: true }),
  };
}

function ofSetting(scope: Scope, statement: StatementNode, { options }: VariationNode): Omit<Variation, 'span'> {
  const { keyword } = statement;
  const isNumeric = keyword === 'loss' || keyword === 'until' || keyword === 'seed';
  const items = options.flatMap(({ body }) => (body.form === 'values' ? body.items.map(({ value }) => value) : []));
  const choices = isNumeric
    ? flatten(scope, items, statement.span).map((value) => ({
        span: value.span,
        body: { form: 'values' as const, items: [{ value }] },
        value: scope.constant(value),
      }))
    : options.map((option) => ({ ...option, value: excerpt(scope.source, option.span) }));
  return {
    name: keyword,
    isVariable: false,
    values: choices.map(({ value }) => value),
    apply: (index, { settings }) =>
      settings.set(keyword, { ...statement, body: choices[index].body, span: choices[index].span }),
  };
}

/** Numbers, and words such as `tarry` that a parameter may take. */
function flatten(scope: Scope, items: ValueNode[], span: Span): ValueNode[] {
  const nodes: ValueNode[] = [];
  const list: ValueNode = { type: 'list', items, span };
  if (lengthOf(scope, list) > LIMITS.points) throw new Refusal(tooManyPoints(span));
  eachItem(scope, list, (item) => {
    if (item.type === 'name' && !scope.knows(item)) return nodes.push(item);
    // 0.1 + 2 × 0.1 is meant to be 0.3.
    const value = scope.constant(item);
    return nodes.push({
      type: 'number',
      value: Number.isInteger(value) ? value : Number(value.toPrecision(14)),
      span: item.span,
    });
  });
  return nodes;
}

function tooManyPoints(span: Span): Diagnostic {
  const message = `The sweep has more points than the limit of ${formatNumber(LIMITS.points)}.`;
  return { severity: 'error', message, span };
}
