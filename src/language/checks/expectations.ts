import type { Protocol } from '../../model/algorithm';
import { aggregatesIn, compare, evaluate, metricsIn, type Expression } from '../../model/expression';
import { isOfInput, KIND_PREFIX, needsClock } from '../../model/metrics';
import type { Expectation } from '../../model/scenario';
import type { Span } from '../../model/source';
import { addition, insertion } from '../fixes';
import { unknownWord } from '../suggest';
import type { StatementNode, ValueNode } from '../syntax/tree';
import { normalise, VIOLATION_KINDS } from '../vocabulary';
import { oneOf } from './arguments';
import { malformed } from './bodies';
import { Refusal, refusal } from './refusal';
import { excerpt, type MetricCheck, type Scope } from './scope';

/** What an expectation is about, as far as that could be checked. */
export interface Subject {
  algorithm?: { name: string; protocol: Protocol };
  /** The metrics that are known before the run. */
  input: Readonly<Record<string, number | undefined>>;
  search: boolean;
  comparedKinds?: string[];
}

export function checkExpectation(scope: Scope, subject: Subject, statement: StatementNode): Expectation {
  const { body, span } = statement;
  if (body.form !== 'violation' && body.form !== 'comparison') throw malformed(statement, 'a comparison');
  const text = excerpt(scope.source, body.span);
  if (body.form === 'violation') {
    const kind = body.kind && oneOf(body.kind, 'kind of violation', VIOLATION_KINDS);
    if (kind !== 'endless' || subject.search) return { type: 'violation', kind, text, span };
    throw refusal(
      body.span,
      'Only a search can find that a run is endless. Add `schedules every`.',
      addition('schedules every', span),
    );
  }

  const [left, right] = [body.left, body.right].map((side) => scope.expression(side, metricCheck(subject)));
  const aggregates = aggregatesIn(left).concat(aggregatesIn(right));
  if (subject.search && aggregates.some(({ name }) => name === 'mean')) {
    throw refusal(body.span, 'Schedules have no probabilities, so a search has no `mean`. Use `min` and `max`.');
  }
  if (aggregates.some(({ operand }) => aggregatesIn(operand).length > 0)) {
    throw refusal(body.span, 'A `mean`, `min` or `max` cannot stand inside another.');
  }
  const loose =
    aggregates.length > 0
      ? [left, right]
          .flatMap((side) => metricsIn(side, 'outside aggregates'))
          .find((name) => !isOfInput(name) || (name === 'k' && Number.isNaN(subject.input.k)))
      : undefined;
  if (loose !== undefined) {
    throw refusal(
      body.span,
      `\`${loose}\` differs from run to run, so beside a mean, minimum or maximum it needs one too.`,
    );
  }
  const within = body.within === undefined ? 0 : checkTolerance(scope, body.within);
  return { type: 'comparison', left, comparator: body.comparator, right, within, text, span };
}

export function metricCheck(subject: Subject): MetricCheck {
  return (name, span, variable) =>
    variable === undefined ? checkMeasurable(subject, name, span) : checkUnambiguous(subject, name, span, variable);
}

function checkTolerance(scope: Scope, node: ValueNode): number {
  const share = scope.constant(node);
  if (share >= 0 && (share < 1 || excerpt(scope.source, node.span).endsWith('%'))) return share;
  const fix = node.type === 'number' ? insertion('Make it a percentage', node.span.end, '%') : undefined;
  throw refusal(node.span, '`within` takes a share of the right side, as in `within 15%`.', fix);
}

function checkMeasurable({ algorithm, search, comparedKinds = [] }: Subject, name: string, span: Span): void {
  if (search && needsClock(name))
    throw refusal(span, `In a search messages take no time, so \`${name}\` is not a metric there.`);
  if (algorithm === undefined) return;
  if (name === 'rounds' && !algorithm.protocol.hasRounds) throw refusal(span, `${algorithm.name} has no rounds.`);
  if (!name.startsWith(KIND_PREFIX)) return;
  const text = name.slice(KIND_PREFIX.length);
  // Announcements can always be counted, also to see that there are none.
  const kinds = [...new Set([...algorithm.protocol.kinds, ...comparedKinds, 'leader'])];
  if (!kinds.some((kind) => normalise(kind) === normalise(text))) {
    throw new Refusal(unknownWord({ text, span }, `kind of message in ${algorithm.name}`, kinds));
  }
}

/** A variable may share a metric's name where both mean the same number. */
function checkUnambiguous({ input }: Subject, name: string, span: Span, variable: Expression): void {
  // A variable `n` is checked where it is defined, and after an error in the input nothing can be compared.
  if (name === 'n' || (name in input && input[name] === undefined)) return;
  if (
    compare(
      evaluate(variable, (metric) => input[metric] ?? NaN),
      '=',
      input[name] ?? NaN,
    )
  )
    return;
  throw refusal(span, `\`${name}\` could mean the variable or the metric here. Give the variable another name.`);
}
