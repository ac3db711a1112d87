import { choose } from '../../model/choose';
import { DEAD, LEADER, type Message } from '../../model/process';
import type { Dice } from '../../model/random';
import type { Stage } from './stage';

interface Trigger {
  kind?: string;
  sends: number;
  /** It counts only what a process sends as leader, and strikes once. */
  ofLeader: boolean;
  /** By position: the sends so far of each process that it may still strike. */
  counts: Map<number, number>;
}

/** Crashes that wait for a process's so-manieth send. */
export class SendTriggers {
  private readonly triggers: Trigger[];

  constructor(
    private readonly stage: Stage,
    dice: Dice,
  ) {
    const { onSend, deadAtStart } = stage.election.faults;
    const everyone = stage.population.where((status) => status !== DEAD);
    const dead = new Set(deadAtStart);
    this.triggers = onSend.map(({ who, sends, kind }) => {
      const eligible = who.pick === 'random' ? everyone.filter((position) => !dead.has(position)) : everyone;
      const victims = who.pick === 'leader' ? everyone : choose(who, eligible, dice);
      return {
        kind,
        sends,
        ofLeader: who.pick === 'leader',
        counts: new Map(victims.map((position) => [position, 0])),
      };
    });
  }

  /** Whether the sender dies now. `made` is 0 just before it sends the message, and 1 just after. */
  strikes(position: number, { kind }: Message, made: 0 | 1): boolean {
    const { timeline, population, election } = this.stage;
    if (timeline.now > (election.faults.until ?? Infinity)) return false;
    let strikes = false;
    for (const trigger of this.triggers) {
      const count = trigger.counts.get(position);
      if (count === undefined || (trigger.kind ?? kind) !== kind) continue;
      if (trigger.ofLeader && population.statuses[position] !== LEADER) continue;
      trigger.counts.set(position, count + made);
      if (count + made < trigger.sends) continue;
      strikes = true;
      if (trigger.ofLeader) trigger.counts.clear();
      else trigger.counts.delete(position);
    }
    return strikes;
  }

  /** What was asked for and never came about. */
  unmet(): string[] {
    return this.triggers.flatMap(({ kind, sends, ofLeader, counts }) => {
      const [first] = counts.keys();
      if (first === undefined) return [];
      const who = ofLeader ? 'No leader' : `Process ${this.stage.population.ids[first]} never`;
      return `${who} got to send number ${Math.max(1, sends)}${kind === undefined ? '' : ` of ${kind}`}, so that crash did not happen.`;
    });
  }
}
