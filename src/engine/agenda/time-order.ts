import { withRoom } from '../../model/growth';
import type { Message } from '../../model/process';
import { Heap } from '../heap';
import type { Agenda, Delivery, Horizon } from './agenda';
import { Records } from './records';
import { SliceSorter } from './slice-sorter';
import { CHUNK, SLICES, Wheel } from './wheel';

/** With fewer than this in flight, a heap alone is quicker than turning the wheel. */
const SPARSE = 8;
/** How many deliveries are previewed together. */
export const BATCH = 64;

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
  private readonly records: Records;
  private readonly sorter: SliceSorter;
  private readonly wheel: Wheel;
  private readonly strays = new Heap<number>((slot, other) => this.records.before(slot, other));
  private readonly spareSlots: number[] = [];
  private readonly slicesPerUnit: number;
  /** The time of the first stray. */
  private strayTime = Infinity;

  private unsorted = new Int32Array(0);
  private open = new Int32Array(0);
  private openCount = 0;
  /** The part of `open` that has been previewed and not yet delivered. */
  private from = 0;
  private to = 0;

  /** `reach` is the longest delay that is common, and `expected` a generous guess at the most messages in flight. */
  constructor(
    reach: number,
    expected = 0,
    private readonly previewer?: Previewer,
  ) {
    this.records = new Records(4 * CHUNK, expected);
    this.sorter = new SliceSorter(this.records);
    this.wheel = new Wheel(this.records);
    this.slicesPerUnit = (SLICES - 2) / reach;
  }

  /** Readies an empty agenda for another run. */
  rewind(): this {
    this.wheel.rewind();
    return this;
  }

  add(time: number, receiver: number, port: number, ticket: number, message: Message): void {
    const { wheel } = this;
    const ahead = time * this.slicesPerUnit - wheel.openSlice;
    if (ahead >= 1 && ahead < SLICES && wheel.slicesInUse > 0)
      this.records.write(wheel.slotAhead(ahead | 0), time, receiver, port, ticket, message);
    else this.addApart(ahead, { time, receiver, port, ticket }, message);
  }

  nextAtHand(delivery: Delivery, horizon: Horizon): Message | undefined {
    const { records, from } = this;
    if (from === this.to) return undefined;
    const slot = this.open[from];
    const time = records.time(slot);
    if (time >= this.strayTime || time >= horizon.time) return undefined;
    this.from = from + 1;
    return records.read(slot, delivery);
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
    return records.read(slot, delivery);
  }

  /** All the rare cases of `add`, so that meeting one late does not make V8 discard the code of the common one. */
  private addApart(ahead: number, { time, receiver, port, ticket }: Delivery, message: Message): void {
    const { strays } = this;
    const isStray = strays.size < SPARSE || !(ahead >= 1 && ahead < SLICES);
    const slot = isStray ? this.straySlot() : this.wheel.slotAhead(ahead | 0);
    this.records.write(slot, time, receiver, port, ticket, message);
    if (!isStray) return;
    strays.add(slot);
    this.strayTime = this.records.time(strays.first);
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
    const { strays } = this;
    this.spareSlots.push(strays.first);
    strays.removeFirst();
    this.strayTime = strays.size > 0 ? this.records.time(strays.first) : Infinity;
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
    const { wheel, slicesPerUnit } = this;
    if (!wheel.turnTowards(Math.floor(Math.min(this.strayTime, horizon.time) * slicesPerUnit))) return false;
    this.from = 0;
    this.openCount = wheel.openCount;
    this.unsorted = withRoom(this.unsorted, this.openCount);
    wheel.takeOpen(this.unsorted);
    this.sorter.sort(this.unsorted, this.openCount, wheel.openSlice / slicesPerUnit, 1 / slicesPerUnit);
    this.open = this.sorter.sorted;
    return true;
  }
}
