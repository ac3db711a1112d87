import { practicalLongestDelay } from '../model/delay';
import type { Election } from '../model/election';
import { ASLEEP, type Message } from '../model/process';
import { Dice } from '../model/random';
import type { Findings } from '../model/result';
import type { Cause } from '../model/trace/trace';
import type { Agenda } from './agenda/agenda';
import { ScriptedAgenda } from './agenda/scripted';
import { SendingOrder } from './agenda/sending-order';
import { TimeOrder } from './agenda/time-order';
import { WAKEUP } from './alarms';
import { handlerFor } from './algorithm-error';
import { Channels, type Post } from './channels';
import { Adversity, needsAdversity } from './faults/adversity';
import type { Stage } from './faults/stage';
import { findingsOf } from './findings';
import { InvariantWatch } from './judging/invariant-watch';
import { Judge } from './judging/judge';
import type { Observer } from './observer';
import type { Population } from './population';
import { PREFETCH_FROM, Prefetcher } from './prefetcher';
import { Steersman } from './steering';
import { Stepper, type World } from './stepper';
import { Timeline, type OnProgress } from './timeline';
import { Timers } from './timers';
import { Traffic } from './traffic';

const MOST_EXPECTED = 1 << 23;

/** One run: a world in which the clock chooses the next step. */
export class Simulation implements World, Stage, Post {
  readonly timeline: Timeline;
  readonly stepper: Stepper;
  readonly population: Population;
  readonly channels: Channels;
  readonly timers: Timers;
  readonly traffic: Traffic;
  readonly judge: Judge;
  /** Absent from a run with no faults and one election, which so pays nothing for them. */
  readonly adversity: Adversity | undefined;
  readonly steersman: Steersman | undefined;
  readonly sendMinder: Adversity | undefined;
  readonly agenda: Agenda;
  /** By position. */
  private readonly dice: (Dice | undefined)[] = [];
  /** When the initiators that are being woken were due. */
  private wakeTime = Infinity;

  /** It takes over what memory it can from `last`, which must not be used again. */
  constructor(
    readonly election: Election,
    private readonly order: 'time' | 'sending',
    onProgress?: OnProgress,
    last?: Simulation,
  ) {
    const { network, protocol, script } = election;
    const spare = last?.election.network === network ? last : undefined;
    this.timeline = new Timeline(election.limit, onProgress);
    this.stepper = new Stepper(election, this, spare?.stepper);
    this.population = this.stepper.population;
    this.channels = new Channels(election, this, spare?.channels);
    this.timers = new Timers(protocol.timeout === undefined ? 0 : network.size, this.timeline, (position, name) =>
      this.fire(position, name),
    );
    this.traffic = new Traffic(protocol.kinds, election.countsWords);
    this.judge = new Judge(election, this.population, this.timeline);
    this.adversity = needsAdversity(election) ? new Adversity(this) : undefined;
    this.sendMinder = this.adversity?.mindsSends ? this.adversity : undefined;
    this.steersman = script && new Steersman(script, this);
    if (protocol.invariant !== undefined) {
      const watch = new InvariantWatch(protocol, this.population);
      this.timeline.afterStep = () => watch.breaksAt(this.stepper.position) && this.judge.checkInvariant();
    }
    this.agenda = this.chooseAgenda(last);
    try {
      this.stepper.populate();
    } catch (error) {
      this.population.states.fill({});
      this.timeline.fail(error, 'init');
    }
  }

  private chooseAgenda(last: Simulation | undefined): Agenda {
    const { network, delay, script, fifo } = this.election;
    const drained = last?.order === this.order && last.timeline.cutShort === undefined ? last.agenda : undefined;
    if (this.order === 'sending') return drained ?? new SendingOrder();
    const isLarge = network.peer.length >= PREFETCH_FROM;
    const clock =
      drained instanceof TimeOrder &&
      !isLarge &&
      last?.election.delay === delay &&
      last.election.network.size === network.size
        ? drained.rewind()
        : new TimeOrder(
            practicalLongestDelay(delay),
            isLarge ? Math.min(4 * network.peer.length, MOST_EXPECTED) : 0,
            isLarge ? new Prefetcher(this.stepper.ends, this.population, this.channels) : undefined,
          );
    return script && this.steersman ? new ScriptedAgenda(script, network, fifo, this.steersman, clock) : clock;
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
      alarm.ring(alarm);
    }
    // An alarm that changed nothing has moved the clock.
    timeline.now = timeline.lastActivity;
    adversity?.end();
    if (timeline.cutShort === undefined) this.judge.conclude(adversity?.factorsAtLastTick);
    const findings = findingsOf(this);
    if (this.agenda instanceof ScriptedAgenda && findings.cutShort === null)
      findings.notes.push(...this.agenda.shortfall());
    return findings;
  }

  /** Any step but a delivery. */
  step(cause: Cause, position: number, handle: () => void): void {
    if (!this.timeline.beginStep(cause, position)) return;
    this.adversity?.stepBegins(cause, position);
    try {
      handle();
    } catch (error) {
      this.interrupted(error, cause);
    }
    this.endStep();
  }

  transmit(first: number, last: number, except: number, message: Message): void {
    this.channels.transmit(first, last, except, message);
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
    const seeded = 1 + (this.dice[position] ??= new Dice(this.election.seed, 'rolls', position)).below(sides);
    return this.steersman?.roll(sides, seeded) ?? seeded;
  }

  resource(position: number): number {
    return this.adversity?.factor(position) ?? 0;
  }

  /** The loop in which a run spends its time. Says whether the run goes on. */
  private deliverUntilAlarm(): boolean {
    const { agenda, timeline, stepper, traffic, adversity } = this;
    const { delivery, alarms } = timeline;
    const { statuses, initiators } = this.population;
    while (timeline.cutShort === undefined) {
      const message = agenda.nextAtHand(delivery, alarms) ?? agenda.next(delivery, alarms);
      if (message === undefined) break;
      const { receiver } = delivery;
      if (adversity !== undefined && adversity.drops(delivery, message)) continue;
      if (statuses[receiver] === ASLEEP && initiators[receiver] === 1) {
        this.wake(receiver);
        // Its first step may have been its last.
        if (adversity?.dropsIfDead(delivery, message)) continue;
      }
      if (!timeline.beginStep('delivery', receiver)) break;
      timeline.noteActivity();
      traffic.delivered++;
      try {
        timeline.observer?.received(delivery.ticket, message);
        stepper.deliver(receiver, delivery.port, message);
      } catch (error) {
        this.interrupted(error, 'delivery');
      }
      this.endStep();
    }
    return timeline.cutShort === undefined;
  }

  private endStep(): void {
    this.timeline.endStep();
    this.adversity?.stepEnded();
  }

  private interrupted(error: unknown, cause: Cause): void {
    if (!this.adversity?.caused(error)) this.timeline.fail(error, handlerFor(cause));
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
