import { practicalLongestDelay } from '../model/delay';
import type { Election } from '../model/election';
import { ASLEEP, type Message } from '../model/process';
import { Dice } from '../model/random';
import type { Findings } from '../model/result';
import type { Cause } from '../model/trace';
import { Delivery, type Agenda } from './agenda/agenda';
import { SendingOrder } from './agenda/sending-order';
import { TimeOrder } from './agenda/time-order';
import { WAKEUP } from './alarms';
import { Channels } from './channels';
import { Adversity, needsAdversity } from './faults/adversity';
import type { Stage } from './faults/stage';
import { findingsOf } from './findings';
import { Judge } from './judging/judge';
import type { Observer } from './observer';
import type { Population } from './population';
import { PREFETCH_FROM, Prefetcher } from './prefetcher';
import { Stepper, type World } from './stepper';
import { Timeline, type OnProgress } from './timeline';
import { Timers } from './timers';
import { Traffic } from './traffic';

/** One run: a world in which the clock chooses the next step. */
export class Simulation implements World, Stage {
  readonly timeline: Timeline;
  readonly stepper: Stepper;
  readonly population: Population;
  readonly channels: Channels;
  readonly timers: Timers;
  readonly traffic: Traffic;
  readonly judge: Judge;
  /** Absent from a run with no faults and one election, which so pays nothing for them. */
  readonly adversity: Adversity | undefined;
  private readonly agenda: Agenda;
  private readonly outgoing = new Delivery();
  private readonly dice = new Map<number, Dice>();
  /** When the initiators that are being woken were due. */
  private wakeTime = Infinity;

  constructor(
    readonly election: Election,
    order: 'time' | 'sending',
    onProgress?: OnProgress,
  ) {
    const { network, protocol, delay } = election;
    this.timeline = new Timeline(election.limit, onProgress);
    this.stepper = new Stepper(election, this);
    this.population = this.stepper.population;
    this.channels = new Channels(election);
    this.timers = new Timers(this.timeline, (position, name) => this.fire(position, name));
    this.traffic = new Traffic(protocol.kinds, election.countsWords);
    this.judge = new Judge(election, this.population, this.timeline);
    this.adversity = needsAdversity(election) ? new Adversity(this) : undefined;
    if (protocol.invariant !== undefined) this.timeline.afterStep = () => this.judge.checkInvariant();
    const isLarge = network.peer.length >= PREFETCH_FROM;
    const prefetcher = isLarge ? new Prefetcher(network, this.population, this.channels) : undefined;
    this.agenda = order === 'time' ? new TimeOrder(practicalLongestDelay(delay), prefetcher) : new SendingOrder();
  }

  get now(): number {
    return this.timeline.now;
  }

  run(observer?: Observer): Findings {
    const { timeline, adversity } = this;
    timeline.observer = observer;
    for (const { time, processes } of this.election.wakeups) {
      timeline.alarms.set(time, WAKEUP, 0, () => this.wakeAll(processes));
    }
    adversity?.begin();
    while (this.deliverUntilAlarm()) {
      adversity?.betweenAlarms();
      const alarm = timeline.alarms.take();
      if (alarm === undefined) break;
      timeline.now = alarm.time;
      alarm.ring();
    }
    // An alarm that changed nothing has moved the clock.
    timeline.now = timeline.lastActivity;
    adversity?.end();
    if (timeline.cutShort === undefined) this.judge.conclude(adversity?.factorsAtLastTick);
    return findingsOf(this);
  }

  /** Any step but a delivery. */
  step(cause: Cause, position: number, handle: () => void): void {
    if (!this.timeline.beginStep(cause, position)) return;
    this.adversity?.stepBegins(cause, position);
    try {
      handle();
    } catch (error) {
      this.interrupted(error);
    }
    this.endStep();
  }

  transmit(end: number, message: Message): void {
    const { outgoing, adversity, timeline } = this;
    if (adversity !== undefined) adversity.beforeSend(end, outgoing.ticket, message);
    this.traffic.countSent(message);
    this.channels.route(end, timeline.delivery, outgoing);
    this.agenda.add(outgoing, message);
    outgoing.ticket = (outgoing.ticket + 1) | 0;
    timeline.observer?.sent(end, message);
    if (adversity !== undefined) adversity.afterSend(message);
  }

  statusChanged(position: number, before: number): void {
    this.timeline.noteActivity();
    this.judge.statusChanged(position, before);
    this.adversity?.statusChanged(position, before);
  }

  ruleFollowed(name: string): void {
    this.timeline.observer?.ruleFollowed(name);
  }

  setTimer(position: number, name: string, delay: number): void {
    this.timers.set(position, name, delay);
  }

  cancelTimer(position: number, name: string): void {
    this.timers.cancel(position, name);
  }

  roll(position: number, sides: number): number {
    const dice = this.dice.get(position) ?? new Dice(this.election.seed, 'rolls', position);
    this.dice.set(position, dice);
    return 1 + dice.below(sides);
  }

  resource(position: number): number {
    return this.adversity?.factor(position) ?? 0;
  }

  /** The loop in which a run spends its time. Says whether the run goes on. */
  private deliverUntilAlarm(): boolean {
    const { agenda, timeline, stepper, traffic, adversity } = this;
    const { delivery, alarms } = timeline;
    const { statuses, initiators } = this.population;
    for (let message; timeline.cutShort === undefined && (message = agenda.next(delivery, alarms)) !== undefined;) {
      const { receiver } = delivery;
      if (adversity !== undefined && adversity.drops(delivery, message)) continue;
      if (statuses[receiver] === ASLEEP && initiators[receiver] === 1) {
        this.wake(receiver);
        // Its first step may have been its last.
        if (adversity?.dropsIfDead(delivery, message)) continue;
      }
      if (!timeline.beginStep('delivery', receiver)) break;
      timeline.observer?.received(delivery.ticket, message);
      timeline.noteActivity();
      traffic.delivered++;
      try {
        stepper.deliver(receiver, delivery.port, message);
      } catch (error) {
        this.interrupted(error);
      }
      this.endStep();
    }
    return timeline.cutShort === undefined;
  }

  private endStep(): void {
    this.timeline.endStep();
    this.adversity?.stepEnded();
  }

  private interrupted(error: unknown): void {
    if (!this.adversity?.caused(error)) throw error;
  }

  private wakeAll(processes: Int32Array): void {
    const { statuses } = this.population;
    this.wakeTime = this.now;
    for (let index = 0; index < processes.length && this.timeline.cutShort === undefined; index++) {
      if (statuses[processes[index]] !== ASLEEP) continue;
      this.wake(processes[index]);
      // Free of the clock, the others may as well sleep until a message reaches them: then each is visited once.
      if (!this.agenda.followsClock) this.deliverUntilAlarm();
    }
    this.wakeTime = Infinity;
  }

  private wake(position: number): void {
    const { timeline } = this;
    const { now } = timeline;
    timeline.now = Math.min(now, this.wakeTime);
    this.step('start', position, () => this.stepper.start(position));
    timeline.now = now;
  }

  private fire(position: number, name: string): void {
    this.step('timeout', position, () => {
      this.timeline.observer?.timerFired(name);
      this.timers.cancel(position, name);
      this.stepper.timeout(position, name);
    });
  }
}
