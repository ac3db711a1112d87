import { metricsIn, reading, type Aggregate } from '../../model/expression';
import { isOfInput } from '../../model/metrics';
import type { Comparison, Expectation } from '../../model/scenario';
import { describePoint } from '../../model/study';
import type { PointResult, SweptExpectation } from '../../model/sweep-result';
import { counted, formatNumber } from '../../model/wording';
import { weigh, weighViolations } from '../expectations';
import type { SweepOutline } from './outline';
import { isAggregate, isCounted } from './quantities';
import type { Tally } from './tally';

type Weighed = Pick<SweptExpectation, 'holds' | 'actual'> & { run?: NonNullable<SweptExpectation['failure']>['run'] };

/** A comparison must hold at every point. A violation is expected of some run at some point. */
export function checkSwept(
  { points: outlines, axes, kind }: SweepOutline,
  points: PointResult[],
  tallies: readonly Tally[],
): SweptExpectation[] {
  const search = kind === 'search';
  const isMeasured = (point: number): boolean =>
    points[point].runs === points[point].planned && tallies[point].unmeasured === 0;
  return outlines[0].expectations.map((expectation, index): SweptExpectation => {
    const { text, span } = expectation;
    if (expectation.type === 'violation') {
      const found = weighViolations(expectation.kind, [
        ...new Set(points.flatMap(({ violations }) => violations.map(({ kind }) => kind))),
      ]);
      const isOpen = !found.holds && !points.every((_, point) => isMeasured(point));
      return { text, span, ...found, holds: isOpen ? null : found.holds, failure: null };
    }

    const weighed = outlines.map(({ expectations }, point): Weighed => {
      const comparison = expectations[index] as Expectation & Comparison;
      const failure = tallies[point].failures[index];
      if (failure !== undefined) {
        const share = `${formatNumber(failure.count)} of ${counted(points[point].runs, search ? 'input' : 'run')}`;
        return {
          holds: false,
          actual: points[point].runs === 1 ? failure.said : `it fails in ${share}; in the first, ${failure.said}`,
          run: failure.first,
        };
      }
      if (!isMeasured(point))
        return { holds: null, actual: search ? 'not every schedule was searched' : 'not every run finished' };
      if (isAggregate(comparison)) return weighTogether(comparison, points[point]);
      if (
        tallies[point].unbounded &&
        [comparison.left, comparison.right].some((side) => metricsIn(side).some(isCounted))
      ) {
        return { holds: null, actual: 'it holds of the cheapest schedule, but the others have no bound' };
      }
      return { holds: true, actual: `it holds in every ${search ? 'schedule' : 'run'}` };
    });
    const [failing, open] = [false, null].map((holds) => weighed.findIndex((each) => each.holds === holds));
    const point = failing >= 0 ? failing : Math.max(open, 0);
    const { holds, actual, run } = weighed[point];
    if (holds === true && axes.length > 0)
      return { text, span, holds, actual: 'it holds at every point', failure: null };
    const where = axes.length === 0 ? '' : `where ${describePoint(axes, point)}, `;
    return { text, span, holds, actual: where + actual, failure: holds === false ? { point, run: run ?? null } : null };
  });
}

function weighTogether(comparison: Comparison, { quantities }: PointResult): Weighed {
  let objection: string | undefined;
  let run: Weighed['run'];
  const statistic = (name: string, which: Aggregate['name']): number => {
    const found = quantities[name];
    if (found === undefined || found.missing > 0) objection = `${name} has no value in some runs`;
    if (which !== 'mean') run ??= which === 'min' ? found?.lowest : found?.highest;
    return found === undefined ? NaN : (found[which] ?? Infinity);
  };
  const fixed = (name: string): number => {
    const { min, max } = quantities[name] ?? {};
    if (isOfInput(name) && min !== max)
      objection = `${name} differs between the runs, so it needs a mean, minimum or maximum too`;
    return min ?? NaN;
  };
  const [left, right] = [comparison.left, comparison.right].map((side) =>
    reading(
      side,
      (name) => () => fixed(name),
      ({ text, name }) =>
        () =>
          statistic(text, name),
    )(undefined),
  );
  return objection === undefined ? { ...weigh(comparison, left, right), run } : { holds: false, actual: objection };
}
