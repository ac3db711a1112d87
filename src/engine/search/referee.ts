import { reelects } from '../../model/algorithm';
import { DEAD, LEADER } from '../../model/process';
import type { ViolationKind } from '../../model/result';
import { Judge } from '../judging/judge';
import type { Move, System } from './system';

const NO_MOMENT = { now: 0, events: 0 };

/** What a final state says of the run, whatever the way to it. */
export interface Finish {
  leader: number | null;
  leaders: number;
  dead: number;
  rounds: number | null;
}

/** Puts the states of a search before the simulator's judge. */
export class Referee {
  /** Whether the moments between matter, and not only the end. */
  readonly mindsOverlap: boolean;
  readonly hasInvariant: boolean;

  constructor(private readonly system: System) {
    this.mindsOverlap = !reelects(system.election.protocol);
    this.hasInvariant = system.election.protocol.invariant !== undefined;
  }

  /** Whether `afterMove` could find anything. */
  minds({ effect }: Move, reachesNewState: boolean): boolean {
    return (this.mindsOverlap && effect.wins) || (this.hasInvariant && reachesNewState);
  }

  afterMove(state: Int32Array, { effect, position }: Move): ViolationKind[] {
    const judge = this.judgeOf(state);
    if (this.hasInvariant) judge.checkInvariant();
    if (this.mindsOverlap && effect.wins) {
      // It may have led for only a part of its step.
      this.system.steps.population.statuses[position] = LEADER;
      judge.checkOverlap();
    }
    return judge.violations.map(({ kind }) => kind);
  }

  atEnd(state: Int32Array): { finish: Finish; kinds: ViolationKind[] } {
    const judge = this.judgeOf(state);
    const { population } = this.system.steps;
    judge.conclude();
    const leaders = judge.leaders();
    const finish = {
      leader: leaders.length === 1 ? population.ids[leaders[0]] : null,
      leaders: leaders.length,
      dead: population.where((status) => status === DEAD).length,
      rounds: population.rounds.reduce((most, round) => Math.max(most, round), 0) || null,
    };
    return { finish, kinds: judge.violations.map(({ kind }) => kind) };
  }

  private judgeOf(state: Int32Array): Judge {
    this.system.load(state);
    return new Judge(this.system.election, this.system.steps.population, NO_MOMENT);
  }
}
