import type { WorkedBound } from '../model/bounds';
import { causeOf, type CheckedExpectation, type ElectionReport, type Outcome, type RunResult } from '../model/result';
import { isViolatedAsExpected, type StudyResult } from '../model/sweep-result';
import { counted, formatNumber } from '../model/wording';
import type { Source } from './sources';

export type Origin = Pick<Source, 'path' | 'locate'>;

/** `stopped` is a sentence, where the time limit ended the study. */
export type Reported<Result = StudyResult> = Result & { stopped?: string };

export const MARKS: Record<Outcome, string> = { passed: '✓', failed: '✗', incomplete: '?' };
const LABEL_WIDTH = 11;
const MOST_ELECTIONS = 12;

export function formatResult(result: RunResult, source: Origin): string {
  const { algorithm, topology, n, m, k, seed, byKind, rounds } = result;
  const kinds = Object.entries(byKind).map(([kind, count]) => `${kind} ${formatNumber(count)}`);
  const measured = (metric: WorkedBound['metric'], value: string): string[] =>
    rows(metric, [value, ...result.bounds.filter((bound) => bound.metric === metric).map(formatBound)]);
  return [
    `${MARKS[result.outcome]} ${result.scenario}: ${headline(result)}`,
    ...rows('run', [`${algorithm} on ${topology}, n = ${n}, m = ${m}, k = ${k}, seed ${seed}`]),
    ...rows(
      'violation',
      result.violations.map(({ kind, time, message }) => `${kind} at time ${formatNumber(time)}. ${message}`),
    ),
    ...measured('messages', formatNumber(result.messages) + (kinds.length > 1 ? ` (${kinds.join(', ')})` : '')),
    ...measured('time', formatNumber(result.time)),
    ...(result.words === null ? [] : rows('words', [formatNumber(result.words)])),
    ...formatFaults(result),
    ...rows('note', result.cutShort === null ? result.notes : [result.cutShort, ...result.notes]),
    ...(rounds === null ? [] : measured('rounds', formatNumber(rounds))),
    ...rows(
      'expect',
      result.expectations.map((expectation) => formatExpectation(expectation, source)),
    ),
  ].join('\n');
}

export function formatTally(outcomes: Outcome[], noun = 'scenario'): string {
  const tally = Object.keys(MARKS).flatMap((outcome) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count === 0 ? [] : [`${count} ${outcome}`];
  });
  return counted(outcomes.length, noun) + (tally.length > 0 ? `: ${tally.join(', ')}` : '');
}

/** Else a tick beside "violated" would read as a contradiction. */
export function verdictOf(result: StudyResult): string {
  return isViolatedAsExpected(result) ? 'violated as expected' : result.verdict;
}

function headline(result: RunResult): string {
  const { leader, leaders, dead, n } = result;
  const verdict = verdictOf(result);
  if (dead === n) return `${verdict}, nobody is left alive`;
  const who = leader !== null ? `leader ${leader}` : leaders === 0 ? 'no leader' : `${formatNumber(leaders)} leaders`;
  return `${verdict}, ${who}`;
}

function formatFaults({ history, dead, leaderless, overlap, messages, delivered, elections }: RunResult): string[] {
  if (history.length === 0 && dead === 0) return [];
  const shown = history.slice(0, MOST_ELECTIONS).map(describeElection);
  if (elections > shown.length) shown.push(`and ${formatNumber(elections - shown.length)} more`);
  const totals = [
    `${formatNumber(dead)} dead`,
    `${counted(messages - delivered, 'message')} not delivered`,
    `no leader for ${formatNumber(leaderless)}`,
    `several for ${formatNumber(overlap)}`,
  ];
  return [...rows('elections', shown), ...rows('faults', [totals.join(', ')])];
}

function describeElection(report: ElectionReport): string {
  const { start, winner, messages, duration, shortfall } = report;
  const cost = `${counted(messages, 'message')}, lasting ${formatNumber(duration)}`;
  const gap = shortfall?.by ? `; R is ${formatNumber(shortfall.by)} below that of ${shortfall.richest}` : '';
  return `at ${formatNumber(start)}, ${causeOf(report)}: ${winner === null ? 'no single winner' : `${winner} wins`} (${cost}${gap})`;
}

export function rows(label: string, lines: string[]): string[] {
  const width = label.length < LABEL_WIDTH ? LABEL_WIDTH : label.length + 3;
  return lines.map((line, index) => `  ${(index === 0 ? label : '').padEnd(width)}${line}`);
}

function formatBound({ relation, formula, value, when }: WorkedBound): string {
  return `  ${relation} ${formatNumber(value)} = ${formula}${when === undefined ? '' : ` (${when})`}`;
}

export function formatExpectation({ text, span, holds, actual }: CheckedExpectation, { path, locate }: Origin): string {
  if (holds === true) return `${MARKS.passed} ${text}`;
  const { line, column } = locate(span.start);
  return `${holds === false ? MARKS.failed : MARKS.incomplete} ${text}: ${actual} (${path}:${line}:${column})`;
}
