import { announcing } from '../algorithms/announce';
import type { Sketch } from '../language/checks/scenario';
import { headcount } from '../language/checks/processes';
import { workOut, type Circumstances, type WorkedBound } from '../model/bounds';
import { longestDelay } from '../model/delay';
import { drains } from '../model/faults';
import type { IdChoice, ProcessName, Scenario } from '../model/scenario';
import { diameterOf, idAt } from './networks';

/** The bounds that follow from the text alone: some of those that a run would report. It builds no large network. */
export function forecast(sketch: Sketch): WorkedBound[] {
  const { scenario, topology, algorithm } = sketch;
  if (!scenario?.assumptionsHold || !topology || !algorithm || scenario.script) return [];
  const { protocol } = algorithm;
  const { initiators, faults } = scenario;
  const [first] = faults.timed;
  const mourning = first?.type === 'crash' && first.at === 0 && first.who.pick === 'leader';
  const hasOtherFaults = faults.timed.length - Number(mourning) + faults.onSend.length + faults.loss > 0;
  const mayDie = faults.resources.some((resource) => resource.vital || (drains(resource) && !protocol.periodic));
  const leaderIsBest = protocol.winner === 'best';
  if (hasOtherFaults || mayDie || (mourning && !leaderIsBest)) return [];

  const { facts } = topology;
  const preference = scenario.preference ?? protocol.elects;
  const circumstances: Circumstances = {
    ...facts,
    ...initiatorsOf(scenario, facts.n, preference === 'max' ? 1 : -1, mourning),
    preference,
    mourning,
    dead: mourning ? 'leader' : 'nobody',
    rounds: NaN,
    elections: NaN,
    get diameter() {
      return (protocol.needs.network === 'spanning-tree' && !facts.tree ? undefined : diameterOf(topology)) ?? NaN;
    },
  };
  const bounds = scenario.announce ? announcing(protocol).bounds : protocol.bounds;
  const firstStart = initiators.reduce((least, { at }) => Math.min(least, at), Infinity);
  return workOut(bounds, circumstances, longestDelay(scenario.delay), firstStart);
}

/** `sign` makes the better ID the greater number. What the seed decides is NaN. */
function initiatorsOf(
  { initiators, everyInitiatorSet, ids }: Scenario,
  n: number,
  sign: number,
  bestIsDead: boolean,
): Pick<Circumstances, 'k' | 'above'> {
  if (everyInitiatorSet) return { k: NaN, above: NaN };
  const living = n - Number(bestIsDead);
  const k = Math.min(headcount(initiators, n), living);
  const [{ who, at }] = initiators;
  if (who.pick !== 'named') return { k, above: k === living ? n - 1 : NaN };

  const ranks = initiators
    .flatMap((group) => (group.who.pick === 'named' ? group.who.names : []))
    .map((name) => sign * idOf(name, ids, n));
  const beating = (rank: number): number => {
    if (Array.isArray(ids) && !Number.isNaN(rank)) return ids.filter((id) => sign * id > rank).length;
    return sign > 0 ? n - rank : -rank - 1;
  };
  // The dead leader may be among those named.
  if (bestIsDead && !(beating(ranks.reduce((one, other) => Math.max(one, other))) > 0)) return { k: NaN, above: NaN };
  const together = initiators.every((group) => group.at === at);
  return { k, above: together ? beating(ranks.reduce((one, other) => Math.min(one, other))) : NaN };
}

function idOf(name: ProcessName, ids: IdChoice, n: number): number {
  return 'id' in name ? name.id : (idAt(ids, n, name.position) ?? NaN);
}
