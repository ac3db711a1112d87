import type { AlgorithmFailure, ViolationKind } from '../../model/result';
import type { RunRef } from '../../model/sweep-result';
import { earlier, mergeMoments, type Moments } from './moments';

/** How many runs had something, and the first of them, with a sentence about it. */
export interface Occurrence {
  count: number;
  first: RunRef;
  said: string;
}

/** All that is kept of some runs of one point. Merging is exact, so it does not matter how the runs were divided. */
export interface Tally {
  runs: number;
  violated: number;
  states: number;
  /** Some search met schedules with no most messages. */
  unbounded: boolean;
  violations: Partial<Record<ViolationKind, Occurrence>>;
  /** Runs that were cut short with no violation. */
  incomplete?: Occurrence;
  /** Runs whose metrics are unknown: those, and any that were cut short after a violation. */
  unmeasured: number;
  error?: AlgorithmFailure & { first: RunRef };
  /** By the expectation's index: the runs in which it fails. */
  failures: Record<number, Occurrence | undefined>;
  quantities: Record<string, Moments | undefined>;
}

export function emptyTally(): Tally {
  return {
    runs: 0,
    violated: 0,
    states: 0,
    unbounded: false,
    violations: {},
    unmeasured: 0,
    failures: {},
    quantities: {},
  };
}

/** `describe` is called for the first occurrence only. */
export function counting(so: Occurrence | undefined, describe: () => Omit<Occurrence, 'count'>): Occurrence {
  if (so === undefined) return { count: 1, ...describe() };
  so.count++;
  return so;
}

export function mergeTallies(one: Tally, other: Tally): Tally {
  return {
    runs: one.runs + other.runs,
    violated: one.violated + other.violated,
    states: one.states + other.states,
    unbounded: one.unbounded || other.unbounded,
    violations: byKey(one.violations, other.violations, mergeOccurrences),
    incomplete: either(one.incomplete, other.incomplete, mergeOccurrences),
    unmeasured: one.unmeasured + other.unmeasured,
    error: either(one.error, other.error, (a, b) => earlier(a, b, ({ first }) => first)),
    failures: byKey(one.failures, other.failures, mergeOccurrences),
    quantities: byKey(one.quantities, other.quantities, mergeMoments),
  };
}

function mergeOccurrences(one: Occurrence, other: Occurrence): Occurrence {
  return { ...earlier(one, other, ({ first }) => first), count: one.count + other.count };
}

function either<Part>(
  one: Part | undefined,
  other: Part | undefined,
  merge: (one: Part, other: Part) => Part,
): Part | undefined {
  return one === undefined || other === undefined ? (one ?? other) : merge(one, other);
}

type Parts<Part> = Record<string, Part | undefined>;

function byKey<Part>(one: Parts<Part>, other: Parts<Part>, merge: (one: Part, other: Part) => Part): Parts<Part> {
  return Object.fromEntries(Object.keys({ ...one, ...other }).map((key) => [key, either(one[key], other[key], merge)]));
}
