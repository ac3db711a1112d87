import { compare, metricsIn, type Expression } from '../model/expression';
import { isOfInput, POSITION_PREFIX } from '../model/metrics';
import type { CheckedExpectation, Findings, Outcome, Verdict, ViolationKind } from '../model/result';
import type { Comparison, Expectation } from '../model/scenario';
import { formatNumber, listed } from '../model/wording';
import { readingOf, type Ended } from './measure';
import type { Setup } from './setup';

export function checkExpectation(expectation: Expectation, setup: Setup, findings: Findings): CheckedExpectation {
  const { text, span } = expectation;
  const isCut = findings.cutShort !== null;
  const unknown = { text, span, holds: null, actual: 'the run was cut short' };
  if (expectation.type === 'violation') {
    const found = weighViolations(
      expectation.kind,
      findings.violations.map(({ kind }) => kind),
    );
    return found.holds || !isCut ? { text, span, ...found } : unknown;
  }
  return isCut && !concernsInputOnly(expectation)
    ? unknown
    : { text, span, ...weighRun(expectation, { setup, findings }) };
}

function concernsInputOnly({ left, right }: Comparison): boolean {
  return [...metricsIn(left), ...metricsIn(right)].every(isOfInput);
}

export function weighViolations(
  wanted: ViolationKind | undefined,
  kinds: ViolationKind[],
): { holds: boolean; actual: string } {
  const holds = wanted === undefined ? kinds.length > 0 : kinds.includes(wanted);
  return { holds, actual: kinds.length === 0 ? 'no violation' : `found ${listed(kinds)}` };
}

export function weighRun(comparison: Comparison, ended: Ended): { holds: boolean; actual: string } {
  const { left, right } = comparison;
  const [leftValue, rightValue] = [left, right].map((side) => readingOf(side, ended.setup.election.protocol)(ended));
  const weighed = weigh(comparison, leftValue, rightValue);
  const { leader, leaders } = ended.findings;
  if (leader !== null || ![...metricsIn(left), ...metricsIn(right)].includes('leader')) return weighed;
  return { ...weighed, actual: leaders === 0 ? 'there is no leader' : `there are ${leaders} leaders` };
}

export function weigh(
  { left, comparator, right, within }: Comparison,
  leftValue: number,
  rightValue: number,
): { holds: boolean; actual: string } {
  const holds = compare(leftValue, comparator, rightValue, within);
  // A failure must never read as "3 is not 3".
  const decimals = !holds && formatNumber(leftValue) === formatNumber(rightValue) ? 12 : 3;
  const sides = [describe(left, leftValue, 'left', decimals), describe(right, rightValue, 'right', decimals)];
  return { holds, actual: listed(sides.filter((side) => side !== undefined)) || 'both sides are numbers' };
}

/** A violation fails a scenario unless it is expected. */
export function outcomeOf(
  expected: Expectation[],
  checked: CheckedExpectation[],
  verdict: Verdict,
  isWhole = verdict !== 'incomplete',
): Outcome {
  const isSurprise = verdict === 'violated' && !expected.some(({ type }) => type === 'violation');
  if (isSurprise || checked.some(({ holds }) => holds === false)) return 'failed';
  return !isWhole || checked.some(({ holds }) => holds === null) ? 'incomplete' : 'passed';
}

function describe(side: Expression, value: number, place: string, decimals: number): string | undefined {
  if (side.type === 'number') return undefined;
  const isNamed = side.type === 'metric' && !side.name.startsWith(POSITION_PREFIX);
  const name = side.type === 'aggregate' ? `${side.name}(${side.text})` : isNamed ? side.name : `the ${place} side`;
  return `${name} is ${name === 'leader' ? value : formatNumber(value, decimals)}`;
}
