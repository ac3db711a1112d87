import type { WorkedBound } from './bounds';
import type { Span } from './source';

export const VIOLATION_KINDS = [
  'two-leaders',
  'no-leader',
  'undecided',
  'disagreement',
  'wrong-leader',
  'invariant',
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
  /** Of the last delivery or change of status. */
  time: number;
  /** `null` where the algorithm has none. */
  rounds: number | null;
  /** Steps taken. */
  events: number;
  /** The limit on events, if it cut the run short. */
  limit: number | null;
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
