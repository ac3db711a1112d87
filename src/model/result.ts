import type { WorkedBound } from './bounds';
import type { CodePlace, Span } from './source';

export const VIOLATION_KINDS = [
  'two-leaders',
  'no-leader',
  'undecided',
  'disagreement',
  'wrong-leader',
  'invariant',
  'endless',
] as const;
export type ViolationKind = (typeof VIOLATION_KINDS)[number];

export interface Violation {
  kind: ViolationKind;
  /** A sentence that says what broke and names who. */
  message: string;
  time: number;
  /** How many steps had been taken when it showed: its position in the trace. */
  step: number;
  /** The first few processes concerned, by position from 0. */
  processes: number[];
}

/** The judge's word on a run. */
export type Verdict = 'ok' | 'violated' | 'incomplete';

/** The verdict weighed against the expectations: an expected violation has `passed`. */
export type Outcome = 'passed' | 'failed' | 'incomplete';

export interface CheckedExpectation {
  /** As written, without `expect`. */
  text: string;
  span: Span;
  /** `null` where the run ended too early to tell. */
  holds: boolean | null;
  /** What was found: "messages is 36". */
  actual: string;
}

/** One of the elections of a run. */
export interface ElectionReport {
  /** Its first step: an initiator's, a detector's, a recovered process's, or a tick. */
  cause: 'start' | 'notice' | 'recovery' | 'tick';
  /** The ID of the process that took it. A tick is everyone's. */
  by: number | null;
  start: number;
  /** Its position in the trace. */
  step: number;
  duration: number;
  messages: number;
  /** The only leader at its end, if there is just one. */
  winner: number | null;
  /** Where there are resources: the live process with the greatest factor then, and how far below it the winner's was. */
  shortfall: { richest: number; by: number } | null;
}

/** "3 notices". */
export function causeOf({ cause, by }: ElectionReport): string {
  return cause === 'tick' ? 'a tick' : `${by} ${{ start: 'starts', notice: 'notices', recovery: 'recovers' }[cause]}`;
}

/** A fault in an algorithm's code: an exception, or a breach of the interface. */
export interface AlgorithmFailure {
  message: string;
  /** The handler that was running, such as `receive`. */
  handler: string;
  stack: string;
  /** Present for a user's module. */
  place?: CodePlace;
}

/** The metrics of a run. */
export type Measures = Pick<
  Findings,
  | 'leader'
  | 'leaders'
  | 'messages'
  | 'byKind'
  | 'delivered'
  | 'words'
  | 'time'
  | 'rounds'
  | 'dead'
  | 'elections'
  | 'leaderless'
  | 'overlap'
>;

/** What the engine finds in one run. */
export interface Findings {
  verdict: Verdict;
  /** At most one of each kind, the gravest first. */
  violations: Violation[];
  /** The ID of the leader, if the run ends with exactly one. */
  leader: number | null;
  leaders: number;
  messages: number;
  byKind: Record<string, number>;
  delivered: number;
  /** `null` unless it was asked for. */
  words: number | null;
  /** Of the last delivery or change of status. */
  time: number;
  /** `null` where the algorithm has none. */
  rounds: number | null;
  dead: number;
  /** Time with no live leader, and with several. */
  leaderless: number;
  overlap: number;
  elections: number;
  /** The first thousand of them. Empty for a plain run: one election, with no faults or resources. */
  history: ElectionReport[];
  /** Faults that the scenario asks for and that did not come about. */
  notes: string[];
  /** Steps taken. */
  events: number;
  /** Why the run stopped early, if it did: a sentence that names the limit or the fault. */
  cutShort: string | null;
  /** Where a fault in the algorithm's code is what cut it short. */
  error: AlgorithmFailure | null;
}

export interface RunResult extends Findings {
  scenario: string;
  outcome: Outcome;
  /** As a scenario would spell them. */
  algorithm: string;
  topology: string;
  delay: string;
  channels: 'fifo' | 'unordered';
  /** The algorithm's name in print. */
  title: string;
  seed: number;
  n: number;
  m: number;
  k: number;
  /** The algorithm's bounds that apply to this input. */
  bounds: WorkedBound[];
  expectations: CheckedExpectation[];
  /** Broken assumptions. */
  warnings: string[];
}
