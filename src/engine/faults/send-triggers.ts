import { choose } from '../../model/choose';
import type { Election } from '../../model/election';
import { Dice } from '../../model/random';

const DISARMED = -1;

/** By trigger, then by position: the sends so far of a process that the trigger may still strike. */
export type SendCounts = number[];

/** Crashes that wait for a process's so-manieth send. The counts are the caller's, because a search has many. */
export class SendTriggers {
  constructor(
    private readonly election: Election,
    private readonly size: number,
  ) {}

  initialCounts(): SendCounts {
    const { faults, seed } = this.election;
    const everyone = Array.from({ length: this.size }, (_, position) => position);
    const dead = new Set(faults.deadAtStart);
    const dice = new Dice(seed, 'victims', 1);
    return faults.onSend.flatMap(({ who }) => {
      const eligible = who.pick === 'random' ? everyone.filter((position) => !dead.has(position)) : everyone;
      const victims = new Set(who.pick === 'leader' ? everyone : choose(who, eligible, dice));
      return everyone.map((position) => (victims.has(position) ? 0 : DISARMED));
    });
  }

  /** Whether the sender dies now. `made` is 0 just before it sends a message, and 1 just after. */
  strikes(counts: SendCounts, position: number, kind: string, leads: boolean, made: 0 | 1): boolean {
    let strikes = false;
    this.election.faults.onSend.forEach(({ who, sends, kind: counted = kind }, trigger) => {
      const first = trigger * this.size;
      const isCounted = position < this.size && counts[first + position] !== DISARMED && counted === kind;
      if (!isCounted || (who.pick === 'leader' && !leads) || (counts[first + position] += made) < sends) return;
      strikes = true;
      // Only one leader is struck.
      if (who.pick === 'leader') counts.fill(DISARMED, first, first + this.size);
      else counts[first + position] = DISARMED;
    });
    return strikes;
  }

  /** What was asked for and never came about. */
  unmet(counts: SendCounts): string[] {
    return this.election.faults.onSend.flatMap(({ who, sends, kind }, trigger) => {
      const spared = counts
        .slice(trigger * this.size, (trigger + 1) * this.size)
        .findIndex((count) => count !== DISARMED);
      if (spared < 0) return [];
      const subject = who.pick === 'leader' ? 'No leader' : `Process ${this.election.ids[spared]} never`;
      return `${subject} got to send number ${Math.max(1, sends)}${kind === undefined ? '' : ` of ${kind}`}${this.election.faults.until === undefined ? '' : ' before `until`'}, so that crash did not happen.`;
    });
  }
}
