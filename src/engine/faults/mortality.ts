import { choose } from '../../model/choose';
import type { Selection, Victims } from '../../model/faults';
import { ASLEEP, DEAD, LEADER } from '../../model/process';
import type { Dice } from '../../model/random';
import { formatNumber } from '../../model/wording';
import { NOBODY } from '../population';
import type { Stage } from './stage';

export interface Mourners {
  /** A process has crashed or recovered after the start. */
  upset(leaderDied: boolean): void;
  isExhausted(position: number): boolean;
  note(sentence: string): void;
}

/** Crashes and recoveries. */
export class Mortality {
  constructor(
    private readonly stage: Stage,
    private readonly dice: Dice,
    private readonly mourners: Mourners,
  ) {}

  /** After a crash from the start the initiators are those who notice, so nobody else is told. */
  crashAtStart(position: number): void {
    this.stop(position);
  }

  crash(position: number): void {
    const status = this.stage.population.statuses[position];
    if (status === DEAD) return;
    this.stop(position);
    this.mourners.upset(status === LEADER);
  }

  crashAll(who: Victims<number>): void {
    const { population, judge } = this.stage;
    const victims =
      who.pick === 'leader'
        ? judge.leaders()
        : choose(
            who,
            population.where((status) => status !== DEAD),
            this.dice,
          );
    if (victims.length === 0)
      this.noteNow(
        who.pick === 'leader' ? 'nobody led, so nobody crashed' : 'those who were to crash were dead already',
      );
    for (const position of victims) this.crash(position);
  }

  recoverAll(who: Selection<number>): void {
    const dead = this.stage.population.where((status) => status === DEAD);
    const chosen = choose(who, dead, this.dice);
    if (chosen.length === 0) this.noteNow('those who were to recover were not dead');
    for (const position of chosen) this.recover(position);
  }

  private stop(position: number): void {
    const { stepper, timers } = this.stage;
    this.stage.step('crash', position, () => {
      timers.cancelAll(position);
      stepper.crash(position);
    });
  }

  private recover(position: number): void {
    const { election, timeline, population, stepper } = this.stage;
    if (this.mourners.isExhausted(position)) {
      return this.noteNow(`process ${population.ids[position]} could not recover, because a vital resource was empty`);
    }
    if (position === election.faults.formerLeader) {
      // Whoever has yet to wake must not take it for dead any longer.
      for (const sleeper of population.where((status) => status === ASLEEP)) population.leaders[sleeper] = NOBODY;
    }
    const wasDue = election.wakeups.some(({ time, processes }) => time < timeline.now && processes.includes(position));
    this.mourners.upset(false);
    this.stage.step('recovery', position, () => stepper.recover(position, wasDue));
  }

  private noteNow(what: string): void {
    this.mourners.note(`At time ${formatNumber(this.stage.timeline.now)} ${what}.`);
  }
}
