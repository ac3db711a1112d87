import type { WorkedBound } from './bounds';
import type { Script } from './choices';
import type { AlgorithmFailure, CheckedExpectation, Outcome, RunResult, Verdict, ViolationKind } from './result';
import type { Axis, Plot } from './study';

/** One run of a point: its number there and, in a search, the schedule. */
export interface RunRef {
  run: number;
  script?: Script;
}

/** Bin i counts the values from `from + i·width` up to the next bin's. */
export interface Histogram {
  from: number;
  width: number;
  counts: number[];
}

/** Of one quantity, over the runs of a point that finished. Violated runs are among them. */
export interface Statistics {
  count: number;
  /** Runs in which it has no value, as `leader` where there is none. */
  missing: number;
  /** `null` over schedules, which have no probabilities. */
  mean: number | null;
  deviation: number | null;
  /** Student's 95% interval for the mean. `null` for a single run, and under `every`, whose cases are no sample. */
  interval: [number, number] | null;
  min: number;
  /** `null` where some schedules go on for as long as chance lets them. */
  max: number | null;
  lowest: RunRef;
  highest: RunRef;
  /** `null` over schedules. */
  histogram: Histogram | null;
}

export interface PointResult {
  /** In the order of the axes. */
  values: (number | string)[];
  algorithm: string;
  title: string;
  topology: string;
  n: number;
  m: number;
  /** In words, what the runs cover: the network, IDs, initiators and channels. */
  covers: string;
  /** Every placement or set of initiators is run, with one seed. */
  exhaustive: boolean;
  /** The size of the algorithm's messages grows with n. */
  growingMessages: boolean;
  /** In a search, each run stands for all the schedules of one input. */
  planned: number;
  runs: number;
  violated: number;
  incomplete: number;
  /** How many runs had each kind, and the first of them, with the judge's sentence. */
  violations: { kind: ViolationKind; count: number; message: string; first: RunRef }[];
  /** The first run that was cut short, and why. */
  cutShort: { reason: string; first: RunRef } | null;
  /** The first run with the expected kind of violation or else with any, a failed expectation or no end. */
  failing: RunRef | null;
  /** By name. `messages` is always there once a run has finished. */
  quantities: Record<string, Statistics | undefined>;
  /** Those that are the same for every run of the point. */
  bounds: WorkedBound[];
}

export interface SweptExpectation extends CheckedExpectation {
  /** The first point where it fails and, unless it fails of the point as a whole, the run. */
  failure: { point: number; run: RunRef | null } | null;
}

/** The result of many runs: a sweep, a search of every schedule, or a sweep of searches. */
export interface SweepResult {
  kind: 'sweep' | 'search';
  scenario: string;
  /** For a search, `ok` means verified. */
  verdict: Verdict;
  outcome: Outcome;
  planned: number;
  /** Fewer than planned while it runs, and after it is cancelled. */
  runs: number;
  /** Searched in all, or `null` for a sweep. */
  states: number | null;
  /** What "verified" takes for granted, in sentences. */
  assumptions: string[];
  /** A fault in the algorithm's code, at which the work stopped. */
  error: (AlgorithmFailure & { point: number; first: RunRef }) | null;
  axes: Axis[];
  points: PointResult[];
  plots: Plot[];
  expectations: SweptExpectation[];
  warnings: string[];
}

export type StudyResult = RunResult | SweepResult;

export function isSweep(result: StudyResult): result is SweepResult {
  return 'points' in result;
}

export function isViolatedAsExpected({ verdict, outcome }: StudyResult): boolean {
  return verdict === 'violated' && outcome === 'passed';
}
