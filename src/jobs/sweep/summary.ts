import { VIOLATION_KINDS, type Verdict } from '../../model/result';
import { valuesAt } from '../../model/study';
import type { PointResult, RunRef, Statistics, SweepResult } from '../../model/sweep-result';
import { outcomeOf } from '../expectations';
import { statisticsOf } from './moments';
import type { PointOutline, SweepOutline } from './outline';
import { checkSwept } from './swept-expectations';
import type { Tally } from './tally';

/** The result of a sweep's tallies, whole or so far. */
export function summarise(outline: SweepOutline, tallies: readonly Tally[]): SweepResult {
  const { kind, scenario, axes, plots, assumptions, warnings } = outline;
  const points = outline.points.map((point, index) => ({
    values: valuesAt(axes, index),
    ...pointResult(point, tallies[index], kind),
  }));
  const total = (count: (point: PointResult, index: number) => number): number =>
    points.reduce((sum, point, index) => sum + count(point, index), 0);
  const [planned, runs] = [total((point) => point.planned), total((point) => point.runs)];
  const isWhole = runs === planned && total(({ incomplete }) => incomplete) === 0;
  const verdict: Verdict = total(({ violated }) => violated) > 0 ? 'violated' : isWhole ? 'ok' : 'incomplete';
  const expectations = checkSwept(outline, points, tallies);
  const failed = tallies.findIndex(({ error }) => error !== undefined);
  const error = tallies[failed]?.error;
  return {
    kind,
    scenario,
    verdict,
    outcome: error === undefined ? outcomeOf(outline.points[0].expectations, expectations, verdict, isWhole) : 'failed',
    planned,
    runs,
    states: kind === 'search' ? total((_, index) => tallies[index].states) : null,
    assumptions,
    error: error === undefined ? null : { ...error, point: failed },
    axes,
    points,
    plots,
    expectations,
    warnings,
  };
}

function pointResult(
  { facts, seeds, isEnumerated, quantities, expectations }: PointOutline,
  tally: Tally,
  kind: SweepResult['kind'],
): Omit<PointResult, 'values'> {
  const { runs, violated, incomplete, violations, failures, error, unbounded } = tally;
  const found = VIOLATION_KINDS.flatMap((violation) => {
    const occurrence = violations[violation];
    return occurrence === undefined
      ? []
      : { kind: violation, count: occurrence.count, message: occurrence.said, first: occurrence.first };
  });
  const expected = found.find(({ kind }) =>
    expectations.some((each) => each.type === 'violation' && each.kind === kind),
  );
  const failing = (expected ? [error ?? expected] : [error, ...found, ...Object.values(failures), incomplete])
    .flatMap((occurrence) => occurrence?.first ?? [])
    .reduce<RunRef | null>((first, other) => (first === null || other.run < first.run ? other : first), null);

  const statistics = (name: string, isCounted: boolean): Statistics | undefined => {
    const moments = tally.quantities[name];
    // The cases of an enumeration are no random sample, so they get no interval.
    const sampled = moments && statisticsOf(moments, isEnumerated ? 1 : moments.count);
    if (sampled === undefined || kind === 'sweep') return sampled;
    return {
      ...sampled,
      max: unbounded && isCounted ? null : sampled.max,
      mean: null,
      deviation: null,
      interval: null,
      histogram: null,
    };
  };
  return {
    ...facts,
    exhaustive: isEnumerated && seeds === 1 && runs === facts.planned,
    runs,
    violated,
    incomplete: incomplete?.count ?? 0,
    violations: found,
    cutShort: incomplete === undefined ? null : { reason: incomplete.said, first: incomplete.first },
    failing,
    quantities: Object.fromEntries(quantities.map(({ name, isCounted }) => [name, statistics(name, isCounted)])),
  };
}
