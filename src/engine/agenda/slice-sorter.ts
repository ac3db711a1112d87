import { withRoom } from '../../model/growth';
import type { Records } from './records';

const FEW = 12;

/** Puts slots in the order of delivery, in time that is linear where their keys are spread evenly. */
export class SliceSorter {
  /** The result, which lasts until the next sort. */
  sorted = new Int32Array(0);
  private keys = new Float64Array(0);
  private buckets = new Int32Array(0);
  private starts = new Int32Array(0);

  constructor(private readonly records: Records) {}

  /** The slots must come in their order of sending, and are left in no order. */
  sort(slots: Int32Array, count: number): void {
    if (count >= this.starts.length) {
      this.starts = withRoom(this.starts, count + 1);
      this.sorted = new Int32Array(this.starts.length);
      this.buckets = new Int32Array(this.starts.length);
      this.keys = new Float64Array(this.starts.length);
    }
    if (count <= FEW) return this.insert(slots, count);
    this.distribute(slots, 0, count, true);
    this.insert(this.sorted, count);
  }

  /** Leaves each slot within `FEW` places of its own. It is stable, which keeps ties in their order of sending. */
  private distribute(slots: Int32Array, from: number, to: number, byTime: boolean): void {
    const { keys, buckets, sorted, starts, records } = this;
    let least = Infinity;
    let most = -Infinity;
    for (let index = from; index < to; index++) {
      const key = byTime ? records.time(slots[index]) : records.destination(slots[index]);
      keys[index] = key;
      starts[index - from] = 0;
      if (key < least) least = key;
      if (key > most) most = key;
    }
    if (least === most && byTime) return this.distribute(slots, from, to, false);

    const scale = least === most ? 0 : (to - from - 1) / (most - least);
    for (let index = from; index < to; index++) starts[(buckets[index] = ((keys[index] - least) * scale) | 0)]++;
    const crowded: number[] = [];
    for (let bucket = 0, start = from; start < to; bucket++) {
      const size = starts[bucket];
      starts[bucket] = start;
      if (size > FEW && least < most) crowded.push(start, start + size);
      start += size;
    }
    for (let index = from; index < to; index++) sorted[starts[buckets[index]]++] = slots[index];
    for (let index = 0; index < crowded.length; index += 2) {
      for (let at = crowded[index]; at < crowded[index + 1]; at++) slots[at] = sorted[at];
      this.distribute(slots, crowded[index], crowded[index + 1], byTime);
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
