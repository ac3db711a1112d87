import type { Protocol } from '../../model/algorithm';
import { compare, evaluate, type Expression } from '../../model/expression';
import { KIND_PREFIX } from '../../model/metrics';
import type { Expectation } from '../../model/scenario';
import type { Span } from '../../model/source';
import { unknownWord } from '../suggest';
import type { StatementNode } from '../syntax/tree';
import { normalise, RESERVED, VIOLATION_KINDS } from '../vocabulary';
import { oneOf } from './arguments';
import { malformed } from './bodies';
import { Refusal, refusal } from './refusal';
import type { MetricCheck, Scope } from './scope';

/** What an expectation is about, as far as that could be checked. */
export interface Subject {
  algorithm?: { name: string; protocol: Protocol };
  /** The metrics that are known before the run. */
  input: Readonly<Record<string, number | undefined>>;
}

export function checkExpectation(
  scope: Scope,
  subject: Subject,
  source: string,
  statement: StatementNode,
): Expectation {
  const { body, span } = statement;
  if (body.form !== 'violation' && body.form !== 'comparison') throw malformed(statement, 'a comparison');
  const text = source
    .slice(body.span.start, body.span.end)
    .replace(/(?:#|\/\/).*/g, '')
    .replace(/\s+/g, ' ');
  if (body.form === 'violation') {
    const kind = body.kind && oneOf(body.kind, 'kind of violation', VIOLATION_KINDS, RESERVED.violation);
    return { type: 'violation', kind, text, span };
  }
  const checkMetric: MetricCheck = (name, at, variable) =>
    variable === undefined ? checkMeasurable(subject, name, at) : checkUnambiguous(subject, name, at, variable);
  const [left, right] = [body.left, body.right].map((side) => scope.expression(side, checkMetric));
  return { type: 'comparison', left, comparator: body.comparator, right, text, span };
}

function checkMeasurable({ algorithm }: Subject, name: string, span: Span): void {
  if (algorithm === undefined) return;
  if (name === 'rounds' && !algorithm.protocol.hasRounds) throw refusal(span, `${algorithm.name} has no rounds.`);
  if (!name.startsWith(KIND_PREFIX)) return;
  const text = name.slice(KIND_PREFIX.length);
  // Announcements can always be counted, also to see that there are none.
  const kinds = [...new Set([...algorithm.protocol.kinds, 'leader'])];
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
