import type { FaultPlan } from '../../model/faults';
import { DEAD, LEADER } from '../../model/process';
import { FAULT, type Alarm } from '../alarms';
import type { Stage } from './stage';

/** What is left of a level after rounding, relative to where it began, and still counts as nothing. */
const DREGS = 1e-12;

/** The levels of every process's resources. Each is brought up to date only when it is read or its rate changes. */
export class Supplies {
  private readonly resources: FaultPlan['resources'];
  private readonly until: number;
  /** By resource, then by position, as of `updatedAt`. */
  private readonly levels: Float64Array[];
  private readonly updatedAt: Float64Array;
  private readonly deaths = new Map<number, Alarm>();
  private readonly isMortal: boolean;
  readonly chargesForSends: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly kill: (position: number) => void,
  ) {
    const { resources, until = Infinity } = stage.election.faults;
    this.resources = resources;
    this.until = until;
    this.levels = resources.map(({ initial }) => initial.slice());
    this.updatedAt = new Float64Array(stage.population.size);
    this.isMortal = resources.some(({ vital }) => vital);
    this.chargesForSends = resources.some(({ sending }) => sending > 0);
  }

  begin(): void {
    for (let position = 0; position < this.updatedAt.length; position++) {
      this.report(position, 0);
      this.forecast(position);
    }
  }

  /** Completes the record of each level. */
  end(): void {
    if (this.stage.timeline.observer === undefined) return;
    this.updatedAt.forEach((_, position) => this.settle(position));
  }

  /** Reading changes nothing, so a run does not depend on who looks. */
  factor(position: number, time = this.stage.timeline.now, status = this.stage.population.statuses[position]): number {
    const { resources } = this;
    let sum = 0;
    for (let index = 0; index < resources.length; index++)
      sum += resources[index].weight * this.level(index, position, time, status);
    return sum;
  }

  isExhausted(position: number): boolean {
    return this.isMortal && this.resources.some(({ vital }, index) => vital && this.levels[index][position] === 0);
  }

  statusChanged(position: number, before: number): void {
    const after = this.stage.population.statuses[position];
    if (before !== LEADER && before !== DEAD && after !== LEADER && after !== DEAD) return;
    this.settle(position, before);
    this.forecast(position);
  }

  chargeSend(position: number): void {
    if (this.stage.timeline.now > this.until) return;
    this.settle(position);
    const { resources, levels } = this;
    for (let index = 0; index < resources.length; index++)
      levels[index][position] = this.floored(index, position, levels[index][position] - resources[index].sending);
    this.report(position, this.stage.timeline.now);
  }

  /** Sets the time of its death by the levels and rates that it has now. */
  forecast(position: number): void {
    if (!this.isMortal) return;
    const { timeline, population } = this.stage;
    const earlier = this.deaths.get(position);
    if (earlier !== undefined) timeline.alarms.cancel(earlier);
    const status = population.statuses[position];
    const times = this.resources.map(({ vital }, index) => (vital ? this.emptyAt(index, position, status) : Infinity));
    const time = Math.min(...times);
    if (time === Infinity || time > this.until) return;
    const die = (): void => {
      this.settle(position);
      this.levels[times.indexOf(time)][position] = 0;
      this.kill(position);
    };
    this.deaths.set(position, timeline.alarms.set(time, FAULT, position + 1, die));
  }

  private rate(index: number, status: number): number {
    const { drain, leading } = this.resources[index];
    return status === DEAD ? 0 : drain + (status === LEADER ? leading : 0);
  }

  private emptyAt(index: number, position: number, status: number): number {
    const rate = this.rate(index, status);
    return rate === 0 ? Infinity : this.updatedAt[position] + this.levels[index][position] / rate;
  }

  private level(index: number, position: number, time: number, status: number): number {
    const elapsed = Math.max(0, Math.min(time, this.until) - this.updatedAt[position]);
    return this.floored(index, position, this.levels[index][position] - elapsed * this.rate(index, status));
  }

  private floored(index: number, position: number, level: number): number {
    return level > DREGS * this.resources[index].initial[position] ? level : 0;
  }

  /** `status` is the one that it has had since the last time. */
  private settle(position: number, status = this.stage.population.statuses[position]): void {
    const { now, observer } = this.stage.timeline;
    const from = this.updatedAt[position];
    if (now <= from) return;
    if (observer !== undefined) this.reportBends(position, status, from, now);
    const { levels } = this;
    for (let index = 0; index < levels.length; index++)
      levels[index][position] = this.level(index, position, now, status);
    this.updatedAt[position] = now;
    this.report(position, now);
  }

  private reportBends(position: number, status: number, from: number, to: number): void {
    const bends = [this.until, ...this.resources.map((_, index) => this.emptyAt(index, position, status))];
    for (const time of bends.filter((bend) => bend > from && bend < to).sort((one, other) => one - other))
      this.report(position, time, status);
  }

  private report(position: number, time: number, status?: number): void {
    this.stage.timeline.observer?.factorReached(position, time, this.factor(position, time, status));
  }
}
