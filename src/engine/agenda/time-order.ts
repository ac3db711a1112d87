import { withRoom } from '../../model/growth';
import type { Message } from '../../model/process';
import { Heap } from '../heap';
import type { Agenda, Delivery, Horizon } from './agenda';
import { Records } from './records';
import { SliceSorter } from './slice-sorter';
import { CHUNK, SLICES, Wheel } from './wheel';

/** With no more than this in flight, a heap alone is quicker than turning the wheel. */
const SPARSE = 8;
/** How many deliveries are previewed together. */
export const BATCH = 128;

/** Gets a look at the slots that are about to be delivered. */
export interface Previewer {
  preview(records: Records, slots: Int32Array, from: number, to: number): void;
}

/**
 * Delivers in the order of the clock. Messages wait unsorted in a wheel of short slices of time, and a slice is sorted
 * when its turn comes. A heap takes the few that the wheel cannot: those for the open slice or beyond its reach.
 */
export class TimeOrder implements Agenda {
  readonly followsClock = true;
  private readonly records = new Records(4 * CHUNK);
  private readonly sorter = new SliceSorter(this.records);
  private readonly wheel = new Wheel(this.records);
  private readonly strays = new Heap<number>((slot, other) => this.records.before(slot, other));
  private readonly spareSlots: number[] = [];
  private readonly slicesPerUnit: number;
  private count = 0;

  /** The wheel takes the slices after this one. */
  private openSlice = 0;
  private unsorted = new Int32Array(0);
  private open = new Int32Array(0);
  private openCount = 0;
  /** The part of `open` that has been previewed and not yet delivered. */
  private from = 0;
  private to = 0;

  /** `reach` is the longest delay that is common. */
  constructor(
    reach: number,
    private readonly previewer?: Previewer,
  ) {
    this.slicesPerUnit = (SLICES - 2) / reach;
  }

  /** Readies an empty agenda for another run. */
  rewind(): this {
    this.openSlice = 0;
    return this;
  }

  add(delivery: Delivery, message: Message): void {
    const slice = Math.floor(delivery.time * this.slicesPerUnit);
    const ahead = slice - this.openSlice;
    const isStray = ++this.count <= SPARSE || ahead <= 0 || ahead >= SLICES;
    const slot = isStray ? this.straySlot() : this.wheel.slotIn(slice);
    this.records.write(slot, delivery, message);
    if (isStray) this.strays.add(slot);
  }

  next(delivery: Delivery, horizon: Horizon): Message | undefined {
    if (this.from === this.to && !this.refill(horizon)) return undefined;
    const { records, strays } = this;
    const isStray = strays.size > 0 && (this.from === this.to || records.before(strays.first, this.open[this.from]));
    const slot = isStray ? strays.first : this.open[this.from];
    const time = records.time(slot);
    if (time >= horizon.time && (time > horizon.time || !horizon.inclusive)) return undefined;

    if (isStray) this.removeStray();
    else this.from++;
    this.count--;
    return records.read(slot, delivery);
  }

  private straySlot(): number {
    let slot = this.spareSlots.pop();
    if (slot === undefined) {
      slot = this.wheel.claimChunk();
      for (let offset = 1; offset < CHUNK; offset++) this.spareSlots.push(slot + offset);
    }
    return slot;
  }

  private removeStray(): void {
    this.spareSlots.push(this.strays.first);
    this.strays.removeFirst();
  }

  /** Says whether a message is then at hand. */
  private refill(horizon: Horizon): boolean {
    if (this.to === this.openCount && !this.turn(horizon)) return this.strays.size > 0;
    this.to = Math.min(this.from + BATCH, this.openCount);
    this.previewer?.preview(this.records, this.open, this.from, this.to);
    return true;
  }

  /** Turns the wheel to whatever comes next, but never past it. Says whether that opened a slice. */
  private turn(horizon: Horizon): boolean {
    const { wheel, strays } = this;
    const otherTime = strays.size > 0 ? Math.min(this.records.time(strays.first), horizon.time) : horizon.time;
    const slice = Math.min(wheel.earliest, Math.floor(otherTime * this.slicesPerUnit));
    if (slice === Infinity) return false;
    this.openSlice = Math.max(this.openSlice, slice);
    if (slice < wheel.earliest) return false;

    this.from = 0;
    this.openCount = wheel.nextCount;
    this.unsorted = withRoom(this.unsorted, this.openCount);
    wheel.takeEarliest(this.unsorted);
    this.sorter.sort(this.unsorted, this.openCount);
    this.open = this.sorter.sorted;
    return true;
  }
}
