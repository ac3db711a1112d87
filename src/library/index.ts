// All that a script or a user's module can import from `election-lab`.
export * from '../model/public-interface';
export type { AlgorithmFailure, CheckedExpectation, Outcome, RunResult, Verdict, Violation } from '../model/result';
export type { CodePlace } from '../model/source';
export type { PointResult, Statistics, SweepResult } from '../model/sweep-result';
export { parse, ScenarioError, type Parsed, type Problem } from './parse';
export { run, sweep, verify, type Options } from './run';
