import type { Choice, Script } from '../../model/choices';
import type { Network } from '../../model/network';
import type { Message } from '../../model/process';
import { counted, formatNumber } from '../../model/wording';
import { TIMER, type Alarms } from '../alarms';
import type { Agenda, Delivery } from './agenda';

/** What a script may do to a run besides choosing its deliveries. */
export interface Strings {
  readonly alarms: Alarms;
  readonly now: number;
  isDead(position: number): boolean;
  /** Makes a pending timer the next alarm, if none is due earlier. Says whether it is pending. */
  hasten(position: number, timer: string): boolean;
  crash(position: number, time: number): void;
  /** All the choices have been made. */
  finished(): void;
}

interface Held {
  delivery: Delivery;
  message: Message;
}

/** Follows a list of choices for as long as they apply, and then hands what is in flight to the clock. */
export class ScriptedAgenda implements Agenda {
  readonly followsClock = true;
  /** By receiving end, then by number on the channel. */
  private readonly held = new Map<number, Map<number, Held>>();
  private readonly sent = new Map<number, number>();
  private made = 0;
  private isFollowing = true;

  constructor(
    private readonly script: Script,
    private readonly network: Network,
    private readonly fifo: boolean,
    private readonly strings: Strings,
    private readonly clock: Agenda,
  ) {}

  add(time: number, receiver: number, port: number, ticket: number, message: Message): void {
    const delivery = { time, receiver, port, ticket };
    if (!this.isFollowing) return this.release(delivery, message);
    const end = this.network.firstEnd[receiver] + port;
    const number = this.sent.get(end) ?? 0;
    this.sent.set(end, number + 1);
    const channel = this.held.get(end) ?? new Map<number, Held>();
    this.held.set(end, channel.set(number, { delivery, message }));
  }

  nextAtHand(): undefined {
    return undefined;
  }

  next(delivery: Delivery): Message | undefined {
    const { alarms, now } = this.strings;
    while (this.isFollowing) {
      const choice = this.script.choices.at(this.made);
      const time = Math.max(choice?.time ?? now, now);
      // What the scenario itself has due by then goes first.
      if (alarms.time < time || (alarms.time === time && !alarms.inclusive)) return undefined;
      if (choice === undefined) this.strings.finished();
      const taken = choice?.type === 'deliver' ? this.takeChosen(choice) : undefined;
      if (taken !== undefined) this.made++;
      const next = taken ?? (this.script.untimed ? this.takeDoomed() : undefined);
      if (next !== undefined) {
        Object.assign(delivery, next.delivery, { time });
        return next.message;
      }
      if (choice !== undefined && this.leavesItToAlarms(choice, time)) return undefined;
      this.handOver();
    }
    return this.clock.next(delivery, alarms);
  }

  /** A sentence about the choices that were left, if any were. */
  shortfall(): string[] {
    const { length } = this.script.choices;
    return this.made === length
      ? []
      : [`Only the first ${formatNumber(this.made)} of the replay's ${counted(length, 'choice')} applied.`];
  }

  private leavesItToAlarms(choice: Choice, time: number): boolean {
    const { strings } = this;
    const isQuiet = this.held.size === 0;
    if (choice.type === 'crash') {
      strings.crash(choice.process, time);
    } else if (
      choice.type !== 'timeout' ||
      !(isQuiet || choice.time !== undefined) ||
      !strings.hasten(choice.process, choice.timer)
    ) {
      // A detector or an initiator may yet make it possible.
      return isQuiet && (strings.alarms.isEmpty || strings.alarms.rank !== TIMER);
    } else if (strings.alarms.rank !== TIMER) {
      return true;
    }
    this.made++;
    return true;
  }

  private takeChosen({ receiver, port, number }: Extract<Choice, { type: 'deliver' }>): Held | undefined {
    const end = this.network.firstEnd[receiver] + port;
    const overtakes = this.fifo && this.held.get(end)?.keys().next().value !== number;
    return overtakes || !(end < this.network.firstEnd[receiver + 1]) ? undefined : this.take(end, number);
  }

  /** A search does not order the messages to the dead, since they just vanish. */
  private takeDoomed(): Held | undefined {
    for (const [end, channel] of this.held) {
      const [[number, { delivery }]] = channel;
      if (this.strings.isDead(delivery.receiver)) return this.take(end, number);
    }
    return undefined;
  }

  private take(end: number, number: number): Held | undefined {
    const channel = this.held.get(end);
    const held = channel?.get(number);
    channel?.delete(number);
    if (channel?.size === 0) this.held.delete(end);
    return held;
  }

  private handOver(): void {
    this.isFollowing = false;
    const inFlight = [...this.held.values()].flatMap((channel) => [...channel.values()]);
    for (const { delivery, message } of inFlight.sort((one, other) => one.delivery.ticket - other.delivery.ticket)) {
      this.release(delivery, message);
    }
  }

  /** Where the script's messages took no time, neither do the rest. */
  private release({ time, receiver, port, ticket }: Delivery, message: Message): void {
    const { now } = this.strings;
    this.clock.add(this.script.untimed ? now : Math.max(time, now), receiver, port, ticket, message);
  }
}
