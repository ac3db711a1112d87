import { practicalLongestDelay } from '../model/delay';
import type { Election } from '../model/election';
import { ASLEEP, type Message } from '../model/process';
import { Dice } from '../model/random';
import type { Findings } from '../model/result';
import type { Cause } from '../model/trace';
import { Delivery, type Agenda } from './agenda/agenda';
import { SendingOrder } from './agenda/sending-order';
import { TimeOrder } from './agenda/time-order';
import { Alarms, TIMER, WAKEUP, type Alarm } from './alarms';
import { AlgorithmError } from './algorithm-error';
import { Channels } from './channels';
import { Judge } from './judge';
import type { Observer } from './observer';
import type { Population } from './population';
import { PREFETCH_FROM, Prefetcher } from './prefetcher';
import { Stepper, type World } from './stepper';

const PROGRESS_EVERY = 1 << 20;

export type OnProgress = (events: number) => void;

/** One run: a world in which the clock chooses the next step. */
export class Simulation implements World {
  readonly judge: Judge;
  readonly population: Population;
  events = 0;
  private readonly stepper: Stepper;
  private readonly agenda: Agenda;
  private readonly channels: Channels;
  private readonly alarms = new Alarms();
  private readonly timers = new Map<number, Map<string, Alarm>>();
  private readonly dice = new Map<number, Dice>();
  /** The latest delivery. Its time is the clock. */
  private readonly delivery = new Delivery();
  private readonly outgoing = new Delivery();
  private observer: Observer | undefined;
  /** Whether anything wants to hear of each step. */
  private watched = false;

  private readonly kinds: readonly string[];
  private readonly sentByKind: Float64Array;
  /** When the initiators that are being woken were due. */
  private wakeTime = Infinity;
  private lastActivity = 0;
  /** The count of events at which to look up from the work: to report progress, or to stop. */
  private pauseAt = 0;
  private stopped = false;

  constructor(
    private readonly election: Election,
    order: 'time' | 'sending',
    private readonly onProgress?: OnProgress,
  ) {
    this.kinds = election.protocol.kinds;
    this.sentByKind = new Float64Array(this.kinds.length);
    this.channels = new Channels(election);
    this.stepper = new Stepper(election, this);
    this.population = this.stepper.population;
    this.judge = new Judge(election, this.population, this);
    const { network, delay } = election;
    const prefetcher =
      network.peer.length < PREFETCH_FROM ? undefined : new Prefetcher(network, this.population, this.channels);
    this.agenda = order === 'time' ? new TimeOrder(practicalLongestDelay(delay), prefetcher) : new SendingOrder();
  }

  get now(): number {
    return this.delivery.time;
  }

  run(observer?: Observer): Findings {
    this.observer = observer;
    this.watched = observer !== undefined || this.election.protocol.invariant !== undefined;
    for (const { time, processes } of this.election.wakeups) {
      this.alarms.set(time, WAKEUP, 0, () => this.wakeAll(processes));
    }
    for (let alarm; this.deliverUntilAlarm() && (alarm = this.alarms.take());) {
      this.delivery.time = alarm.time;
      alarm.ring();
    }
    if (!this.stopped) {
      // A wake-up that came too late to matter has moved the clock.
      this.delivery.time = this.lastActivity;
      this.judge.conclude();
    }
    return this.findings();
  }

  transmit(end: number, message: Message): void {
    this.sentByKind[this.kindIndex(message)]++;
    const { outgoing } = this;
    this.channels.route(end, this.delivery, outgoing);
    this.agenda.add(outgoing, message);
    outgoing.ticket = (outgoing.ticket + 1) | 0;
    this.observer?.sent(end, message);
  }

  statusChanged(position: number, before: number): void {
    this.noteActivity();
    this.judge.statusChanged(position, before);
  }

  ruleFollowed(name: string): void {
    this.observer?.ruleFollowed(name);
  }

  setTimer(position: number, name: string, delay: number): void {
    this.cancelTimer(position, name);
    const timers = this.timers.get(position) ?? new Map<string, Alarm>();
    const due = this.now + delay;
    const alarm = this.alarms.set(due, TIMER, position, () => this.fire(position, name));
    this.timers.set(position, timers.set(name, alarm));
    this.observer?.timerChanged(name, due);
  }

  cancelTimer(position: number, name: string): void {
    const timers = this.timers.get(position);
    const alarm = timers?.get(name);
    if (alarm === undefined) return;
    timers?.delete(name);
    this.alarms.cancel(alarm);
    this.observer?.timerChanged(name, null);
  }

  roll(position: number, sides: number): number {
    const dice = this.dice.get(position) ?? new Dice(this.election.seed, 'rolls', position);
    this.dice.set(position, dice);
    return 1 + dice.below(sides);
  }

  /** The loop in which a run spends its time. Says whether the run goes on. */
  private deliverUntilAlarm(): boolean {
    const { agenda, alarms, delivery, stepper } = this;
    const { statuses, initiators } = this.population;
    for (let message; !this.stopped && (message = agenda.next(delivery, alarms)) !== undefined;) {
      const { receiver } = delivery;
      if (statuses[receiver] === ASLEEP && initiators[receiver] === 1) this.wake(receiver);
      if (!this.beginStep('delivery', receiver)) break;
      this.observer?.received(delivery.ticket, message);
      this.noteActivity();
      stepper.deliver(receiver, delivery.port, message);
      this.endStep();
    }
    return !this.stopped;
  }

  private wakeAll(processes: Int32Array): void {
    const { statuses } = this.population;
    this.wakeTime = this.now;
    for (let index = 0; index < processes.length && !this.stopped; index++) {
      if (statuses[processes[index]] !== ASLEEP) continue;
      this.wake(processes[index]);
      // Free of the clock, the others may as well sleep until a message reaches them: then each is visited once.
      if (!this.agenda.followsClock) this.deliverUntilAlarm();
    }
    this.wakeTime = Infinity;
  }

  private wake(position: number): void {
    const { delivery } = this;
    const { time } = delivery;
    delivery.time = Math.min(time, this.wakeTime);
    if (this.beginStep('start', position)) {
      this.stepper.start(position);
      this.endStep();
    }
    delivery.time = time;
  }

  private fire(position: number, name: string): void {
    if (!this.beginStep('timeout', position)) return;
    this.observer?.timerFired(name);
    this.cancelTimer(position, name);
    this.stepper.timeout(position, name);
    this.endStep();
  }

  /** Says whether the step may be taken. */
  private beginStep(cause: Cause, position: number): boolean {
    if (this.events >= this.pauseAt && !this.resume()) return false;
    this.events++;
    this.observer?.stepBegins(cause, this.now, position);
    return true;
  }

  private endStep(): void {
    if (!this.watched) return;
    if (this.election.protocol.invariant !== undefined) this.judge.checkInvariant();
    this.observer?.stepEnds();
    if (this.observer?.full) this.pauseAt = 0;
  }

  private resume(): boolean {
    const { limit } = this.election;
    this.stopped = this.events >= limit || this.observer?.full === true;
    if (this.stopped) return false;
    if (this.events > 0) this.onProgress?.(this.events);
    this.pauseAt = Math.min(this.events + PROGRESS_EVERY, limit);
    return true;
  }

  private noteActivity(): void {
    if (this.now > this.lastActivity) this.lastActivity = this.now;
  }

  private kindIndex({ kind }: Message): number {
    const { kinds } = this;
    for (let index = 0; index < kinds.length; index++) if (kinds[index] === kind) return index;
    throw new AlgorithmError(`A message of kind ${kind} is sent, but the algorithm declares only ${kinds.join(', ')}.`);
  }

  private findings(): Findings {
    const { violations } = this.judge;
    const leaders = this.judge.leaders();
    const rounds = this.population.rounds.reduce((most, round) => Math.max(most, round), 0);
    return {
      verdict: violations.length > 0 ? 'violated' : this.stopped ? 'incomplete' : 'ok',
      violations,
      leader: leaders.length === 1 ? this.population.ids[leaders[0]] : null,
      leaders: leaders.length,
      messages: this.sentByKind.reduce((sum, count) => sum + count, 0),
      byKind: Object.fromEntries(this.kinds.map((kind, index) => [kind, this.sentByKind[index]])),
      time: this.lastActivity,
      rounds: rounds === 0 ? null : rounds,
      events: this.events,
      limit: this.stopped ? this.election.limit : null,
    };
  }
}
