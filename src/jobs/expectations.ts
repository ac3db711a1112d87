import { compare, evaluate, metricsIn, type Expression } from '../model/expression';
import { METRICS, POSITION_PREFIX, type Metric } from '../model/metrics';
import type { CheckedExpectation, Findings, Outcome } from '../model/result';
import type { Expectation } from '../model/scenario';
import { formatNumber, listed } from '../model/wording';
import type { Measure } from './measure';

const CUT_SHORT = 'the run was cut short';

export function checkExpectation(expectation: Expectation, findings: Findings, measure: Measure): CheckedExpectation {
  const { text, span } = expectation;
  const isCut = findings.cutShort !== null;
  if (expectation.type === 'violation') {
    const kinds = findings.violations.map(({ kind }) => kind);
    const holds = expectation.kind === undefined ? kinds.length > 0 : kinds.includes(expectation.kind);
    if (!holds && isCut) return { text, span, holds: null, actual: CUT_SHORT };
    return { text, span, holds, actual: kinds.length === 0 ? 'no violation' : `found ${listed(kinds)}` };
  }

  const { left, comparator, right } = expectation;
  const metrics = [...metricsIn(left), ...metricsIn(right)];
  if (isCut && !metrics.every(isOfInput)) return { text, span, holds: null, actual: CUT_SHORT };
  const [leftValue, rightValue] = [evaluate(left, measure), evaluate(right, measure)];
  const holds = compare(leftValue, comparator, rightValue);
  if (metrics.includes('leader') && findings.leader === null) {
    return {
      text,
      span,
      holds,
      actual: findings.leaders === 0 ? 'there is no leader' : `there are ${findings.leaders} leaders`,
    };
  }
  // A failure must never read as "3 is not 3".
  const decimals = !holds && formatNumber(leftValue) === formatNumber(rightValue) ? 12 : 3;
  const sides = [describe(left, leftValue, 'left', decimals), describe(right, rightValue, 'right', decimals)];
  return { text, span, holds, actual: listed(sides.filter((side) => side !== undefined)) || 'both sides are numbers' };
}

/** A violation fails a run unless it is expected. */
export function outcomeOf(expected: Expectation[], checked: CheckedExpectation[], findings: Findings): Outcome {
  const isSurprise = findings.verdict === 'violated' && !expected.some(({ type }) => type === 'violation');
  if (isSurprise || checked.some(({ holds }) => holds === false)) return 'failed';
  return findings.verdict === 'incomplete' || checked.some(({ holds }) => holds === null) ? 'incomplete' : 'passed';
}

function isOfInput(name: string): boolean {
  const metrics: Readonly<Record<string, Metric | undefined>> = METRICS;
  return name.startsWith(POSITION_PREFIX) || metrics[name]?.ofInput === true;
}

function describe(side: Expression, value: number, place: string, decimals: number): string | undefined {
  if (side.type === 'number') return undefined;
  const name = side.type === 'metric' && !side.name.startsWith(POSITION_PREFIX) ? side.name : `the ${place} side`;
  return `${name} is ${name === 'leader' ? value : formatNumber(value, decimals)}`;
}
