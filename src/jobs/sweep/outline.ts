import { metricsIn } from '../../model/expression';
import type { Expectation } from '../../model/scenario';
import type { PointResult, SweepResult } from '../../model/sweep-result';
import type { Preparation } from '../setup';
import { coverageOf, pointBounds } from './point-facts';
import { isCounted, quantitiesOf } from './quantities';
import type { Schedule } from './sweep';

export interface PointOutline {
  facts: Pick<
    PointResult,
    'algorithm' | 'title' | 'topology' | 'n' | 'm' | 'covers' | 'growingMessages' | 'planned' | 'bounds'
  >;
  seeds: number;
  isEnumerated: boolean;
  quantities: { name: string; isCounted: boolean }[];
  expectations: Expectation[];
}

/** All that is known of a sweep before it runs. With the tallies it gives the result, so merging shards runs no code of a user's. */
export interface SweepOutline extends Pick<
  SweepResult,
  'kind' | 'scenario' | 'axes' | 'plots' | 'assumptions' | 'warnings'
> {
  points: PointOutline[];
}

export function outlineOf({ study: { name, axes, plots, points }, preparations }: Schedule): SweepOutline {
  const { search } = points[0];
  const hasTimers = preparations.some(({ protocol }) => protocol.timeout !== undefined);
  return {
    kind: search ? 'search' : 'sweep',
    scenario: name,
    axes,
    plots,
    assumptions:
      search && hasTimers
        ? [
            'Timeouts are accurate: a timer fires only when no message is in flight. In a timed run messages cross timers, so it may cost more or less than these counts.',
          ]
        : [],
    // One warning reads a little differently at each point.
    warnings: [
      ...new Map(
        points
          .toReversed()
          .flatMap(({ warnings, topology }) =>
            [...warnings, ...(topology.source === 'file' ? topology.drawing.notes : [])].map((text) => [
              text.replace(/[\d,.]+/g, ''),
              text,
            ]),
          ),
      ).values(),
    ].reverse(),
    points: preparations.map(pointOutline),
  };
}

function pointOutline(preparation: Preparation): PointOutline {
  const { scenario, names, facts, protocol, runs } = preparation;
  return {
    facts: {
      ...names,
      n: facts.n,
      m: facts.m,
      covers: coverageOf(preparation),
      growingMessages: protocol.growingMessages === true,
      planned: runs,
      bounds: pointBounds(preparation),
    },
    seeds: scenario.runs,
    isEnumerated: scenario.ids === 'every' || scenario.everyInitiatorSet,
    quantities: quantitiesOf(scenario, protocol).map(({ name, expression }) => ({
      name,
      isCounted: metricsIn(expression).some(isCounted),
    })),
    expectations: scenario.expectations,
  };
}
