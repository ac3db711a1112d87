import { DEFAULT_EVENT_LIMIT } from '../../model/limits';
import type { Scenario } from '../../model/scenario';
import type { RunRef } from '../../model/sweep-result';
import { muted } from '../modules/module-console';
import { runScenario } from '../run';
import { Preparation } from '../setup';
import { isAggregate } from './quantities';

/**
 * One run of a point, as a scenario of its own. It keeps the expectations that are about each run, and those of a violation
 * that it shows.
 */
export function singleOut(point: Scenario, { run, script }: RunRef): Scenario {
  const preparation = new Preparation(point);
  const { seed, ids, wakeups } = preparation.setUp(run).election;
  const names = Array.from(wakeups[0]?.processes ?? [], (position) => ({ position }));
  const single: Scenario = {
    ...point,
    seed,
    ids: point.ids === 'every' ? ids.slice(0, preparation.facts.n) : point.ids,
    initiators:
      point.everyInitiatorSet && names.length > 0 ? [{ who: { pick: 'named', names }, at: 0 }] : point.initiators,
    everyInitiatorSet: false,
    runs: 1,
    search: false,
    script: script ?? point.script,
    limit: point.search ? DEFAULT_EVENT_LIMIT : point.limit,
    expectations: point.expectations.filter((expectation) => !isAggregate(expectation)),
    plotted: [],
  };
  if (single.expectations.every(({ type }) => type === 'comparison')) return single;
  const { expectations: checked } = muted(() => runScenario(single)).result;
  return {
    ...single,
    expectations: single.expectations.filter(({ type }, index) => type === 'comparison' || checked[index].holds),
  };
}
