import type { RunPick } from '../../model/plot-view';
import type { RunRef, SweepResult } from '../../model/sweep-result';

export type PointPicks = Partial<Record<'lowest' | 'highest' | 'failing', RunPick>>;

/** The runs of a point that can be opened. */
export function picksAt(result: SweepResult, point: number, quantity: string): PointPicks {
  const { quantities, failing, violations } = result.points[point];
  const statistics = quantities[quantity];
  const [lowest, highest] = namesOfExtremes(result, quantity);
  // A violation says more than a run that was merely cut short before it.
  const worst = violations.at(0)?.first ?? failing;
  return {
    lowest: statistics && { point, run: statistics.lowest, name: lowest, quantity },
    highest:
      statistics && statistics.max !== null ? { point, run: statistics.highest, name: highest, quantity } : undefined,
    failing: worst ? { ...failingPick(result, point, worst), quantity } : undefined,
  };
}

/** What a click on the point opens. */
export function foremost({ failing, highest, lowest }: PointPicks): RunPick | undefined {
  return failing ?? highest ?? lowest;
}

export function failingPick({ kind }: SweepResult, point: number, run: RunRef): RunPick {
  return { point, run, name: kind === 'search' ? 'Counterexample' : 'Failing run' };
}

/** The first run of each kind of violation, at each point. */
function violationPicks(result: SweepResult): RunPick[] {
  return result.points.flatMap(({ violations }, point) =>
    violations.map(({ first }) => failingPick(result, point, first)),
  );
}

/** The runs that the panel offers: those that fail, then the extremes of what is plotted, then the other extremes. */
export function allPicks(result: SweepResult): RunPick[] {
  const { points, plots, expectations } = result;
  const quantities = [...new Set([...plots.map(({ y }) => y), ...Object.keys(points[0].quantities)])];
  const picks = quantities.flatMap((quantity) => points.map((_, point) => picksAt(result, point, quantity)));
  return [
    ...violationPicks(result),
    ...expectations.map(({ failure }) => (failure?.run ? failingPick(result, failure.point, failure.run) : undefined)),
    ...picks.map(({ failing }) => failing),
    ...picks.flatMap(({ highest, lowest }) => [highest, lowest]),
  ].filter((pick) => pick !== undefined);
}

function namesOfExtremes({ kind }: SweepResult, quantity: string): [string, string] {
  if (quantity !== 'messages') return [`Lowest ${quantity}`, `Highest ${quantity}`];
  return kind === 'search' ? ['Fewest messages', 'Most messages'] : ['Cheapest run', 'Dearest run'];
}
