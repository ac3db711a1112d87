import type { WorkedBound } from '../../model/bounds';
import { spellDelay } from '../../model/delay';
import { counted, formatNumber } from '../../model/wording';
import { boundsFor } from '../bounds';
import { setUp, type Preparation } from '../setup';

/** The bounds that depend on nothing that differs between the point's runs. */
export function pointBounds(preparation: Preparation): WorkedBound[] {
  const { scenario, hasRandomNetwork, protocol } = preparation;
  const { initiators, everyInitiatorSet, ids, faults, search } = scenario;
  const mayDie = faults.resources.some(({ vital }) => vital);
  if (!scenario.assumptionsHold || mayDie) return [];
  // Not from this preparation, which would keep the network.
  const setup = setUp(scenario);
  const everyoneStarts = !everyInitiatorSet && initiators[0].who.pick === 'all';
  const isShuffled = ids === 'random' || ids === 'every';
  const namesIdsOnly = initiators.every(
    ({ who }) => who.pick === 'named' && (!isShuffled || who.names.every((name) => 'id' in name)),
  );
  const hasDead = faults.timed.length > 0;
  const isDeadFixed = faults.timed.every(
    (fault) => fault.type === 'crash' && (fault.who.pick === 'leader' || (fault.who.pick === 'named' && !isShuffled)),
  );
  const ticks = protocol.periodic && Math.floor(((faults.until ?? 0) / protocol.periodic.every) * (1 + 1e-12)) + 1;
  return boundsFor(setup, {
    rounds: NaN,
    elections: ticks ?? NaN,
    ...((everyInitiatorSet || (hasDead && !isDeadFixed)) && { k: NaN }),
    ...(!everyoneStarts && (everyInitiatorSet || !namesIdsOnly) && { above: NaN }),
    ...(!isDeadFixed && { dead: 'others' as const }),
    ...(hasRandomNetwork && { diameter: NaN }),
  }).filter(({ metric }) => !search || metric !== 'time');
}

/** What the runs of a point cover, in words. */
export function coverageOf({ scenario, names, facts, hasRandomNetwork }: Preparation): string {
  const { ids, initiators, everyInitiatorSet, channels, seed, runs, faults, delay, search } = scenario;
  const seeds = runs === 1 ? `seed ${seed}` : `${counted(runs, 'seed')} from ${seed}`;
  const [{ who }] = initiators;
  const count = initiators.reduce((sum, group) => sum + (group.who.pick === 'named' ? group.who.names.length : 0), 0);
  const crashes = faults.timed.filter(({ type }) => type === 'crash').length + faults.onSend.length;
  return [
    `${names.topology === 'graph' ? `the drawn graph of ${facts.n}` : names.topology}${hasRandomNetwork ? ` from ${seeds}` : ''}`,
    Array.isArray(ids)
      ? `IDs ${ids.slice(0, 12).join(', ')}${ids.length > 12 ? ', …' : ''}`
      : {
          every: 'every placement of the IDs',
          random: `random IDs from ${seeds}`,
          ascending: 'ascending IDs',
          descending: 'descending IDs',
        }[ids],
    everyInitiatorSet
      ? 'every set of initiators'
      : who.pick === 'all'
        ? 'all initiating'
        : who.pick === 'random'
          ? `${counted(who.count, 'random initiator')} from ${seeds}`
          : `the ${count === 1 ? 'given initiator' : `${count} given initiators`}`,
    channels === 'fifo' ? 'FIFO channels' : 'unordered channels',
    ...(search ? [] : [`delay ${spellDelay(delay)}`]),
    ...(faults.loss > 0 ? [`${formatNumber(100 * faults.loss)}% loss`] : []),
    ...(crashes > 0 ? [`the given ${crashes === 1 ? 'crash' : 'crashes'}`] : []),
  ].join('; ');
}
