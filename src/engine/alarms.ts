import type { Horizon } from './agenda/agenda';
import { Heap } from './heap';

/** What goes first at one instant. Deliveries come between wake-ups and timers. */
export const FAULT = 0;
export const WAKEUP = 1;
export const TIMER = 2;

/** Not a literal: once many of those have lived long, V8 makes all later ones in the old generation, and memory swells. */
export class Alarm {
  cancelled = false;
  /** The next in the queue. */
  later: Alarm | undefined = undefined;

  constructor(
    readonly time: number,
    readonly rank: number,
    readonly process: number,
    readonly serial: number,
    readonly ring: (alarm: Alarm) => void,
    /** Of a timer. */
    readonly name: string,
  ) {}
}

function before(alarm: Alarm, other: Alarm): boolean {
  if (alarm.time !== other.time) return alarm.time < other.time;
  return (alarm.rank - other.rank || alarm.process - other.process || alarm.serial - other.serial) < 0;
}

/**
 * Everything that is due at a time and is not a message. As a horizon, it is the first of them.
 * Most timers fall due after all others or before them, so a sorted queue takes those at its ends, and a heap the rest.
 */
export class Alarms implements Horizon {
  time = Infinity;
  inclusive = true;
  private first: Alarm | undefined = undefined;
  private head: Alarm | undefined = undefined;
  private tail: Alarm | undefined = undefined;
  private readonly heap = new Heap(before);
  private serial = 0;

  get isEmpty(): boolean {
    return this.first === undefined;
  }

  /** Of the first, if there is one. */
  get rank(): number | undefined {
    return this.first?.rank;
  }

  set(time: number, rank: number, process: number, ring: Alarm['ring'], name = ''): Alarm {
    const alarm = new Alarm(time, rank, process, this.serial++, ring, name);
    const { head, tail, first } = this;
    if (rank !== TIMER) this.heap.add(alarm);
    else if (head === undefined || tail === undefined) this.head = this.tail = alarm;
    else if (before(tail, alarm)) this.tail = tail.later = alarm;
    else if (before(alarm, head)) (this.head = alarm).later = head;
    else this.heap.add(alarm);
    if (first === undefined || before(alarm, first)) this.putFirst(alarm);
    return alarm;
  }

  cancel(alarm: Alarm): void {
    alarm.cancelled = true;
    if (alarm !== this.first) return;
    const { heap } = this;
    let { head } = this;
    while (head?.cancelled) head = unlink(head);
    this.head = head;
    if (head === undefined) this.tail = undefined;
    while (heap.size > 0 && heap.first.cancelled) heap.removeFirst();
    this.putFirst(heap.size > 0 && (head === undefined || before(heap.first, head)) ? heap.first : head);
  }

  take(): Alarm | undefined {
    const { first } = this;
    if (first !== undefined) this.cancel(first);
    return first;
  }

  private putFirst(alarm: Alarm | undefined): void {
    this.first = alarm;
    this.time = alarm === undefined ? Infinity : alarm.time;
    this.inclusive = alarm === undefined || alarm.rank >= TIMER;
  }
}

/** A spent alarm that is still held must not hold all that came after it. */
function unlink(alarm: Alarm): Alarm | undefined {
  const { later } = alarm;
  alarm.later = undefined;
  return later;
}
