import { workOut, type Circumstances, type WorkedBound } from '../model/bounds';
import { longestDelay } from '../model/delay';
import type { Election } from '../model/election';
import { drains, startingFactor } from '../model/faults';
import { favourite } from '../model/favourite';
import type { Findings } from '../model/result';
import type { Setup } from './setup';

type Known = Partial<Circumstances> & Pick<Circumstances, 'rounds' | 'elections'>;

/** The algorithm's bounds that hold of this run, in its own units. */
export function workBounds(setup: Setup, { cutShort, rounds, elections, dead }: Findings): WorkedBound[] {
  if (dead > setup.election.faults.deadAtStart.length) return [];
  return boundsFor(setup, cutShort === null ? { rounds: rounds ?? NaN, elections } : { rounds: NaN, elections: NaN });
}

/** Bounds are theorems about runs with no fault after the start. `known` may blank a circumstance with NaN. */
export function boundsFor(setup: Setup, known: Known): WorkedBound[] {
  const { election } = setup;
  const { timed, onSend, loss, resources } = election.faults;
  const hasLaterFault = timed.length + onSend.length + loss > 0;
  if (hasLaterFault || (election.protocol.periodic === undefined && resources.some(drains))) return [];

  const bounds = election.protocol.bounds.filter(({ metric }) => election.script === undefined || metric !== 'time');
  return workOut(bounds, circumstancesOf(setup, known), longestDelay(election.delay), election.wakeups[0]?.time ?? 0);
}

function circumstancesOf({ election, facts, k }: Setup, known: Known): Circumstances {
  return {
    ...facts,
    k,
    preference: election.preference,
    mourning: election.faults.formerLeader !== undefined,
    ...known,
    get dead() {
      return known.dead ?? whoIsDead(election, facts.n);
    },
    get above() {
      return known.above ?? aboveWorstInitiator(election, facts.n);
    },
    get diameter() {
      return known.diameter ?? election.diameter();
    },
  };
}

function whoIsDead({ protocol, preference, ids, faults }: Election, size: number): Circumstances['dead'] {
  if (faults.deadAtStart.length === 0) return 'nobody';
  const factor = (position: number): number => startingFactor(faults.resources, position);
  const best = favourite(protocol.winner, preference, { ids, size, stands: () => true, factor });
  return faults.deadAtStart.every((position) => position === best) ? 'leader' : 'others';
}

function aboveWorstInitiator({ wakeups, ids, preference }: Election, size: number): number {
  if (wakeups.length !== 1) return NaN;
  const sign = preference === 'max' ? 1 : -1;
  const worst = wakeups[0].processes.reduce((least, position) => Math.min(least, sign * ids[position]), Infinity);
  return ids.filter((id, position) => position < size && sign * id > worst).length;
}
