import { withRoom } from '../../model/growth';
import type { Message } from '../../model/process';
import { Heap } from '../heap';
import type { Agenda, Delivery, Horizon } from './agenda';
import { Records } from './records';
import { SliceSorter } from './slice-sorter';
import { SLICES, Wheel } from './wheel';

/** With no more than this in flight, a heap alone is quicker than turning the wheel. */
const SPARSE = 6;

/**
 * Delivers in the order of the clock. Messages wait unsorted in a wheel of short slices of time, and a slice is sorted
 * when its turn comes. A heap takes the few that the wheel cannot: those for the open slice or beyond its reach.
 */
export class TimeOrder implements Agenda {
  private readonly records: Records;
  private readonly sorter: SliceSorter;
  private readonly wheel = new Wheel();
  private readonly strays: Heap<number>;
  private readonly slicesPerUnit: number;

  /** Slots are a stack: those from `count` on are free, and the one freed last is still in the cache. */
  private slots: Int32Array;
  private count = 0;

  /** The wheel takes the slices after this one. */
  private openSlice = 0;
  private open = new Int32Array(0);
  private openFrom = 0;
  private openTo = 0;

  /** `reach` is the longest delay that is common. */
  constructor(expected: number, reach: number) {
    const records = new Records(expected + 1);
    this.records = records;
    this.slots = new Int32Array(records.capacity).map((_, slot) => slot);
    this.sorter = new SliceSorter(records);
    this.strays = new Heap((slot, other) => records.before(slot, other));
    this.slicesPerUnit = (SLICES - 2) / reach;
  }

  add(time: number, receiver: number, port: number, ticket: number, message: Message): void {
    if (this.count === this.slots.length) this.grow();
    const slot = this.slots[this.count++];
    this.records.write(slot, time, receiver, port, ticket, message);
    const slice = Math.floor(time * this.slicesPerUnit);
    const ahead = slice - this.openSlice;
    if (this.count > SPARSE && ahead > 0 && ahead < SLICES) this.wheel.add(slice, slot);
    else this.strays.add(slot);
  }

  next(delivery: Delivery, horizon: Horizon): boolean {
    const { records, strays } = this;
    if (this.openFrom === this.openTo && !this.turn(horizon)) return false;
    const isStray =
      strays.size > 0 && (this.openFrom === this.openTo || records.before(strays.first, this.open[this.openFrom]));
    const slot = isStray ? strays.first : this.open[this.openFrom];
    const time = records.time(slot);
    if (time >= horizon.time && (time > horizon.time || !horizon.inclusive)) return false;

    if (isStray) strays.removeFirst();
    else this.openFrom++;
    records.read(slot, delivery);
    this.slots[--this.count] = slot;
    return true;
  }

  /** Turns the wheel to whatever comes next, but never past it. Says whether a message is then at hand. */
  private turn(horizon: Horizon): boolean {
    const { wheel, strays } = this;
    const otherTime = strays.size > 0 ? Math.min(this.records.time(strays.first), horizon.time) : horizon.time;
    const slice = Math.min(wheel.earliest, Math.floor(otherTime * this.slicesPerUnit));
    if (slice === Infinity) return false;
    this.openSlice = Math.max(this.openSlice, slice);
    if (slice < wheel.earliest) return strays.size > 0;

    this.openFrom = 0;
    this.openTo = wheel.nextCount;
    this.open = withRoom(this.open, this.openTo);
    wheel.takeEarliest(this.open);
    this.sorter.sort(this.open, this.openTo);
    return true;
  }

  private grow(): void {
    this.slots = withRoom(this.slots, this.count + 1);
    for (let slot = this.count; slot < this.slots.length; slot++) this.slots[slot] = slot;
    this.records.grow(this.slots.length);
  }
}
