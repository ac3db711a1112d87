import { spellData } from '../../model/plain-data';
import { DEAD } from '../../model/process';
import { NOBODY } from '../population';
import { Numbering } from './numbering';

/** All that one process holds. Nothing in it changes once it has a number. */
export interface Local {
  position: number;
  state: object;
  status: number;
  leader: number;
  rounds: number;
  /** By name, in order: the time that is left. */
  timers: [string, number][];
  /** The clock, where the algorithm reads it. */
  now: number;
}

/** The states of single processes, as numbers. Each position has its own, which keeps the numbers small. */
export class Locals {
  private readonly numberings: Numbering<Local>[];
  count = 0;
  weight = 0;

  constructor(size: number) {
    this.numberings = Array.from({ length: size }, () => new Numbering());
  }

  at(position: number, number: number): Local {
    return this.numberings[position].entries[number];
  }

  numberOf(local: Local): number {
    const { position, state, status, leader, rounds, timers, now } = local;
    const text = `${status} ${leader} ${rounds} ${now} ${timers.length === 0 ? '' : spellData(timers)} ${spellData(state)}`;
    return this.numberings[position].numberOf(text, () => {
      this.count++;
      this.weight += text.length;
      return local;
    });
  }

  /** The dead never come back in a search, so only their rounds still matter. */
  dead(position: number, rounds: number): number {
    return this.numberOf({ position, state: {}, status: DEAD, leader: NOBODY, rounds, timers: [], now: 0 });
  }

  aged(position: number, number: number, elapsed: number, keepsClock: boolean): number {
    const local = this.at(position, number);
    if (elapsed === 0 || local.status === DEAD || (local.timers.length === 0 && !keepsClock)) return number;
    const timers = local.timers.map(([name, left]): [string, number] => [name, less(left, elapsed)]);
    return this.numberOf({ ...local, timers, now: keepsClock ? local.now + elapsed : 0 });
  }
}

/** Rounded, so that times which would be equal but for rounding stay ties. */
export function less(time: number, elapsed: number): number {
  const left = time - elapsed;
  return Number.isInteger(left) ? left : Math.max(0, Math.round(left * 2 ** 36) / 2 ** 36);
}
