import { withRoom } from '../../model/growth';
import type { Records } from './records';

const FEW = 12;
const BY_TIME = 0;
const BY_DESTINATION = 1;
type Key = typeof BY_TIME | typeof BY_DESTINATION;

/** Puts slots in the order of delivery, in time that is linear where their keys are spread evenly. */
export class SliceSorter {
  /** The result, which lasts until the next sort. */
  sorted = new Int32Array(0);
  private buckets = new Int32Array(0);
  private starts = new Int32Array(0);

  constructor(private readonly records: Records) {}

  /** The slots must come in their order of sending, and are left in no order. Their times lie within `width` of `start`. */
  sort(slots: Int32Array, count: number, start: number, width: number): void {
    if (count >= this.starts.length) {
      this.starts = withRoom(this.starts, count + 1);
      this.sorted = new Int32Array(this.starts.length);
      this.buckets = new Int32Array(this.starts.length);
    }
    if (count <= FEW) return this.insert(slots, count);
    const looksSpread = this.records.time(slots[0]) !== this.records.time(slots[count - 1]);
    if (looksSpread) this.distribute(slots, 0, count, BY_TIME, start, width);
    else this.split(slots, 0, count, BY_TIME);
    this.insert(this.sorted, count);
  }

  private key(slot: number, by: Key): number {
    return by === BY_TIME ? this.records.time(slot) : this.records.destination(slot);
  }

  /** Distributes slots whose keys have no known range. */
  private split(slots: Int32Array, from: number, to: number, by: Key): void {
    let least = Infinity;
    let most = -Infinity;
    for (let index = from; index < to; index++) {
      const key = this.key(slots[index], by);
      if (key < least) least = key;
      if (key > most) most = key;
    }
    if (least < most) this.distribute(slots, from, to, by, least, most - least);
    else if (by === BY_TIME) this.split(slots, from, to, BY_DESTINATION);
    else this.sorted.set(slots.subarray(from, to), from);
  }

  /** Leaves each slot within `FEW` places of its own. It is stable, which keeps ties in their order of sending. */
  private distribute(slots: Int32Array, from: number, to: number, by: Key, least: number, range: number): void {
    const { buckets, sorted, starts } = this;
    const last = to - from - 1;
    const scale = last / range;
    starts.fill(0, 0, last + 1);
    for (let index = from; index < to; index++) {
      // Rounding may put a time just outside its slice.
      const bucket = Math.min(Math.max(((this.key(slots[index], by) - least) * scale) | 0, 0), last);
      buckets[index] = bucket;
      starts[bucket]++;
    }
    const crowded: number[] = [];
    for (let bucket = 0, start = from | 0; bucket <= last; bucket++) {
      const size = starts[bucket];
      starts[bucket] = start;
      if (size > FEW) crowded.push(start, start + size);
      start = (start + size) | 0;
    }
    for (let index = from; index < to; index++) sorted[starts[buckets[index]]++] = slots[index];
    for (let index = 0; index < crowded.length; index += 2) {
      for (let at = crowded[index]; at < crowded[index + 1]; at++) slots[at] = sorted[at];
      this.split(slots, crowded[index], crowded[index + 1], by);
    }
  }

  private insert(slots: Int32Array, count: number): void {
    const { records, sorted } = this;
    let latest = -Infinity;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      const time = records.time(slot);
      let hole = index;
      if (time > latest) latest = time;
      else for (; hole > 0 && records.before(slot, sorted[hole - 1]); hole--) sorted[hole] = sorted[hole - 1];
      sorted[hole] = slot;
    }
  }
}
