import type { Horizon } from './agenda/agenda';
import { Heap } from './heap';

/** What goes first at one instant. Deliveries come between wake-ups and timers. */
export const FAULT = 0;
export const WAKEUP = 1;
export const TIMER = 2;

export interface Alarm {
  readonly time: number;
  readonly rank: number;
  readonly process: number;
  readonly serial: number;
  readonly ring: () => void;
  cancelled: boolean;
}

function before(alarm: Alarm, other: Alarm): boolean {
  return (
    (alarm.time - other.time ||
      alarm.rank - other.rank ||
      alarm.process - other.process ||
      alarm.serial - other.serial) < 0
  );
}

/** Everything that is due at a time and is not a message. As a horizon, it is the first of them. */
export class Alarms implements Horizon {
  time = Infinity;
  inclusive = true;
  private readonly heap = new Heap(before);
  private serial = 0;

  get isEmpty(): boolean {
    return this.heap.size === 0;
  }

  /** Of the first, if there is one. */
  get rank(): number | undefined {
    return this.isEmpty ? undefined : this.heap.first.rank;
  }

  set(time: number, rank: number, process: number, ring: () => void): Alarm {
    const alarm = { time, rank, process, serial: this.serial++, ring, cancelled: false };
    this.heap.add(alarm);
    this.lookAhead();
    return alarm;
  }

  cancel(alarm: Alarm): void {
    alarm.cancelled = true;
    this.lookAhead();
  }

  take(): Alarm | undefined {
    if (this.heap.size === 0) return undefined;
    const alarm = this.heap.first;
    this.heap.removeFirst();
    this.lookAhead();
    return alarm;
  }

  private lookAhead(): void {
    const { heap } = this;
    while (heap.size > 0 && heap.first.cancelled) heap.removeFirst();
    this.time = heap.size > 0 ? heap.first.time : Infinity;
    this.inclusive = heap.size === 0 || heap.first.rank >= TIMER;
  }
}
