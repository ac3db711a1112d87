import { compare, type Reading } from '../../model/expression';
import type { AlgorithmFailure, Violation } from '../../model/result';
import type { Comparison } from '../../model/scenario';
import type { RunRef } from '../../model/sweep-result';
import { weighRun } from '../expectations';
import { readingOf, type Ended } from '../measure';
import type { Preparation } from '../setup';
import { momentsOf } from './moments';
import { isAggregate, quantitiesOf } from './quantities';
import { counting, emptyTally, mergeTallies, type Tally } from './tally';

interface Check {
  index: number;
  comparison: Comparison;
  left: Reading<Ended>;
  right: Reading<Ended>;
  /** A run counts once, however many of its schedules fail. */
  lastFailure: number;
}

/** Builds the tally of consecutive runs of one point. */
export class Scorer {
  readonly tally = emptyTally();
  private readonly columns: { name: string; read: Reading<Ended>; values: number[] }[];
  private readonly checks: Check[];
  /** By measurement: its run, or a way to get the run and its schedule. */
  private readonly sources: (number | (() => RunRef))[] = [];

  constructor({ scenario, protocol }: Preparation) {
    this.columns = quantitiesOf(scenario, protocol).map(({ name, expression }) => ({
      name,
      read: readingOf(expression, protocol),
      values: [],
    }));
    this.checks = scenario.expectations.flatMap((comparison, index) => {
      if (comparison.type !== 'comparison' || isAggregate(comparison)) return [];
      return {
        index,
        comparison,
        left: readingOf(comparison.left, protocol),
        right: readingOf(comparison.right, protocol),
        lastFailure: -1,
      };
    });
  }

  /** Takes the metrics of a run that finished, or of one ending of a search. */
  measure(ended: Ended, run: number, schedule?: () => RunRef): void {
    const { columns, checks } = this;
    this.sources.push(schedule ?? run);
    for (let index = 0; index < columns.length; index++) columns[index].values.push(columns[index].read(ended));
    for (let index = 0; index < checks.length; index++) {
      const check = checks[index];
      const { comparator, within } = check.comparison;
      if (compare(check.left(ended), comparator, check.right(ended), within) || check.lastFailure === run) continue;
      check.lastFailure = run;
      this.tally.failures[check.index] = counting(this.tally.failures[check.index], () => ({
        first: schedule?.() ?? { run },
        said: weighRun(check.comparison, ended).actual,
      }));
    }
  }

  violated(violations: (Pick<Violation, 'kind' | 'message'> & { first: RunRef })[]): void {
    const { tally } = this;
    tally.violated++;
    for (const { kind, message, first } of violations) {
      tally.violations[kind] = counting(tally.violations[kind], () => ({ first, said: message }));
    }
  }

  cutShort(first: RunRef, reason: string, wasViolated: boolean, error: AlgorithmFailure | null): void {
    const { tally } = this;
    tally.unmeasured++;
    if (!wasViolated) tally.incomplete = counting(tally.incomplete, () => ({ first, said: reason }));
    if (error !== null) tally.error ??= { ...error, first };
  }

  /** Folds the measurements so far into the tally. A search does so at once, while it still has its graph. */
  fold(): Tally {
    const refOf = (index: number): RunRef => {
      const source = this.sources[index];
      return typeof source === 'number' ? { run: source } : source();
    };
    const quantities = Object.fromEntries(this.columns.map(({ name, values }) => [name, momentsOf(values, refOf)]));
    for (const { values } of this.columns) values.length = 0;
    this.sources.length = 0;
    return Object.assign(this.tally, mergeTallies(this.tally, { ...emptyTally(), quantities }));
  }
}
