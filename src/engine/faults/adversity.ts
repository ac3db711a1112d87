import { reelects } from '../../model/algorithm';
import { choose } from '../../model/choose';
import type { Election } from '../../model/election';
import { isCalm, type TimedFault } from '../../model/faults';
import { ASLEEP, DEAD, LEADER, type Message } from '../../model/process';
import { Dice } from '../../model/random';
import type { Cause } from '../../model/trace/trace';
import type { Delivery } from '../agenda/agenda';
import { FAULT } from '../alarms';
import { Detectors } from './detectors';
import { ElectionLog } from './election-log';
import { Links } from './links';
import { Mortality } from './mortality';
import { SendTriggers, type SendCounts } from './send-triggers';
import type { Stage } from './stage';
import { Supplies } from './supplies';
import { Ticker } from './ticker';

/** Thrown through a handler, so that the rest of its step is lost. */
const STRUCK = new Error('The process crashed in the middle of its step.');
const MOST_NOTES = 20;

export function needsAdversity({ protocol, faults, script }: Election): boolean {
  if (script?.choices.some(({ type }) => type === 'crash')) return true;
  return reelects(protocol) || !isCalm(faults) || faults.deadAtStart.length > 0 || faults.resources.length > 0;
}

/** Joins all that happens to a run from outside (faults, drains, detection and ticks) to the simulation. */
export class Adversity {
  readonly log: ElectionLog;
  readonly mortality: Mortality;
  /** Faults that were asked for and did not come about. */
  readonly notes: string[] = [];
  /** Whether a send can be lost, charged for or fatal. */
  readonly mindsSends: boolean;
  factorsAtLastTick: Float64Array | undefined;
  private readonly dice: Dice;
  private readonly links: Links;
  private readonly triggers: SendTriggers;
  private readonly sendCounts: SendCounts;
  private readonly supplies?: Supplies;
  private readonly detectors?: Detectors;
  private readonly ticker?: Ticker;
  /** What the sends of this step have done to their sender. */
  private sender: 'spared' | 'charged' | 'struck' = 'spared';

  constructor(private readonly stage: Stage) {
    const { protocol, faults, seed } = stage.election;
    this.dice = new Dice(seed, 'faults');
    this.links = new Links(stage);
    this.log = new ElectionLog(stage, (position, time) => this.supplies?.factor(position, time) ?? 0);
    this.mortality = new Mortality(stage, this.dice, {
      upset: (leaderDied) => {
        this.ticker?.upset();
        if (leaderDied) this.detectors?.leaderDied();
      },
      isExhausted: (position) => this.supplies?.isExhausted(position) ?? false,
      note: (sentence) => this.notes.length < MOST_NOTES && this.notes.push(sentence),
    });
    this.triggers = new SendTriggers(stage.election, stage.population.size);
    this.sendCounts = faults.onSend.length === 0 ? [] : this.triggers.initialCounts();
    if (faults.resources.length > 0) this.supplies = new Supplies(stage, (position) => this.mortality.crash(position));
    if (faults.detection !== undefined && protocol.suspect !== undefined)
      this.detectors = new Detectors(stage, faults.detection);
    if (protocol.periodic !== undefined) this.ticker = new Ticker(stage, protocol.periodic, () => this.beforeTick());
    const mayLose = faults.loss > 0 || faults.timed.some(({ type }) => type === 'partition');
    this.mindsSends = mayLose || faults.onSend.length > 0 || this.supplies?.chargesForSends === true;
  }

  begin(): void {
    const { timeline, election } = this.stage;
    const { deadAtStart, timed } = election.faults;
    timeline.alarms.set(0, FAULT, 0, () => deadAtStart.forEach((position) => this.mortality.crashAtStart(position)));
    for (const fault of timed) timeline.alarms.set(fault.at, FAULT, 0, () => this.inflict(fault));
    if (election.wakeups.length === 0 && this.ticker === undefined)
      this.notes.push('No initiator is alive at the start.');
    this.supplies?.begin();
    this.ticker?.begin();
  }

  end(): void {
    this.log.close();
    this.supplies?.end();
    if (this.stage.timeline.cutShort === undefined) this.notes.push(...this.triggers.unmet(this.sendCounts));
  }

  factor(position: number): number {
    return position < this.stage.population.size ? (this.supplies?.factor(position) ?? 0) : 0;
  }

  betweenAlarms(): void {
    const { traffic, timers, election, timeline, population } = this.stage;
    if (timers.count > 0 || traffic.inFlight > 0) return;
    this.log.close();
    if (this.detectors?.pending !== 0 || this.ticker?.hasBegun === false) return;
    const isAsleep = (position: number): boolean => population.statuses[position] === ASLEEP;
    const willWake = election.wakeups.some(({ time, processes }) => time >= timeline.now && processes.some(isAsleep));
    if (!willWake) this.detectors.whenIdle();
  }

  stepBegins(cause: Cause, position: number): void {
    if (cause !== 'start' && cause !== 'notice' && cause !== 'recovery') return;
    const { population, timeline } = this.stage;
    this.log.open(cause, population.ids[position], timeline.events - 1);
  }

  stepEnded(): void {
    const { sender } = this;
    this.sender = 'spared';
    if (sender === 'struck') this.mortality.crash(this.stage.stepper.position);
    else if (sender === 'charged') this.supplies?.forecast(this.stage.stepper.position);
  }

  /** Whether this is how a crash ended a step. */
  caused(error: unknown): boolean {
    return error === STRUCK;
  }

  statusChanged(position: number, before: number): void {
    if (position < this.stage.population.size) this.supplies?.statusChanged(position, before);
  }

  beforeSend(end: number, ticket: number, message: Message): void {
    const { position } = this.stage.stepper;
    if (this.sender === 'struck' || this.isFatal(message, 0)) this.strike();
    this.links.sending(position, end, ticket);
  }

  afterSend(message: Message): void {
    const { position, isHelper } = this.stage.stepper;
    if (this.supplies?.chargesForSends && !isHelper) {
      this.supplies.chargeSend(position);
      this.sender = this.supplies.isExhausted(position) ? 'struck' : 'charged';
    }
    if (this.isFatal(message, 1) || this.sender === 'struck') this.strike();
  }

  /** Ends the journey of a message that cannot be delivered, and says whether this one is such. */
  drops(delivery: Delivery, message: Message): boolean {
    const fate = this.links.fate(delivery);
    return fate === undefined ? this.dropsIfDead(delivery, message) : this.drop(fate, delivery, message);
  }

  dropsIfDead(delivery: Delivery, message: Message): boolean {
    return this.stage.population.statuses[delivery.receiver] === DEAD && this.drop('undeliverable', delivery, message);
  }

  private drop(fate: Cause, { receiver, ticket }: Delivery, message: Message): true {
    const { timeline, traffic } = this.stage;
    if (timeline.beginStep(fate, receiver)) {
      try {
        timeline.observer?.received(ticket, message);
      } catch (error) {
        timeline.fail(error, 'receive');
      }
      traffic.dropped++;
      timeline.endStep();
    }
    return true;
  }

  private isFatal({ kind }: Message, made: 0 | 1): boolean {
    const { stepper, population, timeline, election } = this.stage;
    if (this.sendCounts.length === 0 || timeline.now > (election.faults.until ?? Infinity)) return false;
    return this.triggers.strikes(
      this.sendCounts,
      stepper.position,
      kind,
      population.statuses[stepper.position] === LEADER,
      made,
    );
  }

  private strike(): never {
    this.sender = 'struck';
    throw STRUCK;
  }

  private inflict(fault: TimedFault<number>): void {
    switch (fault.type) {
      case 'crash':
        return this.mortality.crashAll(fault.who);
      case 'recover':
        return this.mortality.recoverAll(fault.who);
      case 'partition':
        return this.links.partition(
          choose(
            fault.who,
            this.stage.population.where(() => true),
            this.dice,
          ),
        );
      case 'heal':
        return this.links.heal();
    }
  }

  private beforeTick(): void {
    const { population, timeline } = this.stage;
    this.log.close();
    this.log.open('tick', null, timeline.events);
    this.factorsAtLastTick = new Float64Array(population.size).map((_, position) => this.factor(position));
  }
}
