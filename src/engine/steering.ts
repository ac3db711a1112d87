import type { Script, Steering } from '../model/choices';
import { DEAD } from '../model/process';
import type { Strings } from './agenda/scripted';
import { FAULT, type Alarms } from './alarms';
import type { Adversity } from './faults/adversity';
import type { Stage } from './faults/stage';

/** Carries out a script in one run, and keeps what a trace needs in order to give that script back. */
export class Steersman implements Strings {
  readonly kept: Steering = { rolls: [], picks: [], crashSteps: [] };

  constructor(
    private readonly script: Script,
    private readonly stage: Stage & { adversity?: Adversity },
  ) {}

  get alarms(): Alarms {
    return this.stage.timeline.alarms;
  }

  get now(): number {
    return this.stage.timeline.now;
  }

  /** The script's next roll, if it has one that fits the die, and otherwise the seed's. */
  roll(sides: number, seeded: number): number {
    const roll = this.script.rolls.at(this.kept.rolls.length) ?? seeded;
    this.kept.rolls.push(roll <= sides ? roll : seeded);
    return this.kept.rolls[this.kept.rolls.length - 1];
  }

  pick(eligible: number[], seeded: number[]): number[] {
    const scripted = this.script.picks.at(this.kept.picks.length)?.filter((position) => eligible.includes(position));
    this.kept.picks.push(scripted?.length ? scripted : seeded);
    return this.kept.picks[this.kept.picks.length - 1];
  }

  isDead(position: number): boolean {
    return this.stage.population.statuses[position] === DEAD;
  }

  hasten(position: number, timer: string): boolean {
    return this.stage.timers.hasten(position, timer);
  }

  crash(position: number, time: number): void {
    const { timeline, population, adversity } = this.stage;
    timeline.alarms.set(time, FAULT, 0, () => {
      if (!(position < population.size) || this.isDead(position)) return;
      this.kept.crashSteps.push(timeline.events);
      adversity?.mortality.crash(position);
    });
  }

  finished(): void {
    const { cycle } = this.script;
    if (cycle === undefined) return;
    this.stage.judge.reportEndless(cycle);
    this.stage.timeline.stop('The run would go on for ever, so it is shown twice round its cycle.');
  }
}
