import type { Circumstances, WorkedBound } from '../model/bounds';
import { longestDelay } from '../model/delay';
import type { Election } from '../model/election';
import { drains, startingFactor } from '../model/faults';
import { favourite } from '../model/favourite';
import type { Findings } from '../model/result';
import type { Setup } from './setup';

/** The algorithm's bounds that hold of this run, in its own units. They are theorems about runs with no later fault. */
export function workBounds(setup: Setup, findings: Findings): WorkedBound[] {
  const { election } = setup;
  const { timed, onSend, loss, deadAtStart, resources } = election.faults;
  const hasLaterFault = timed.length + onSend.length + loss > 0 || findings.dead > deadAtStart.length;
  if (hasLaterFault || (election.protocol.periodic === undefined && resources.some(drains))) return [];

  const circumstances = circumstancesOf(setup, findings);
  const unit = longestDelay(election.delay);
  const firstStart = election.wakeups[0]?.time ?? 0;
  return election.protocol.bounds.flatMap((bound) => {
    const plain = bound.value(circumstances) ?? NaN;
    if (bound.metric !== 'time') return Number.isFinite(plain) ? [{ ...bound, value: plain }] : [];
    const scaled = unit === 1 ? bound.formula : `${unit}·(${bound.formula})`;
    const value = firstStart + unit * plain;
    return Number.isFinite(value)
      ? [{ ...bound, formula: firstStart === 0 ? scaled : `${firstStart} + ${scaled}`, value }]
      : [];
  });
}

function circumstancesOf({ election, facts, k }: Setup, findings: Findings): Circumstances {
  const isWhole = findings.cutShort === null;
  return {
    ...facts,
    k,
    preference: election.preference,
    mourning: election.faults.formerLeader !== undefined,
    rounds: isWhole ? (findings.rounds ?? NaN) : NaN,
    elections: isWhole ? findings.elections : NaN,
    get dead() {
      return whoIsDead(election, facts.n);
    },
    get above() {
      return aboveWorstInitiator(election, facts.n);
    },
    get diameter() {
      return election.diameter();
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
