import { withRoom } from '../../model/growth';
import type { Records } from './records';

const FEW = 12;

/** Puts slots in the order of delivery, in time that is linear where their keys are spread evenly. */
export class SliceSorter {
  private keys = new Float64Array(0);
  private spare = new Int32Array(0);
  private starts = new Int32Array(0);

  constructor(private readonly records: Records) {}

  /** The slots must come in their order of sending. */
  sort(slots: Int32Array, count: number): void {
    if (count > FEW) {
      this.keys = withRoom(this.keys, count);
      this.spare = withRoom(this.spare, count);
      this.starts = withRoom(this.starts, count + 1);
      this.distribute(slots, 0, count, true);
    }
    this.insert(slots, count);
  }

  /** Leaves each slot within `FEW` places of its own. It is stable, which keeps ties in their order of sending. */
  private distribute(slots: Int32Array, from: number, to: number, byTime: boolean): void {
    const { keys, spare, starts, records } = this;
    let least = Infinity;
    let most = -Infinity;
    for (let index = from; index < to; index++) {
      const key = byTime ? records.time(slots[index]) : records.destination(slots[index]);
      keys[index] = key;
      if (key < least) least = key;
      if (key > most) most = key;
    }
    if (least === most) return byTime ? this.distribute(slots, from, to, false) : undefined;

    const buckets = to - from;
    const scale = (buckets - 1) / (most - least);
    starts.fill(0, 0, buckets + 1);
    for (let index = from; index < to; index++) starts[(((keys[index] - least) * scale) | 0) + 1]++;
    const crowded: number[] = [];
    for (let bucket = 0; bucket < buckets; bucket++) {
      const size = starts[bucket + 1];
      starts[bucket + 1] += starts[bucket];
      if (size > FEW) crowded.push(from + starts[bucket], from + starts[bucket + 1]);
    }
    for (let index = from; index < to; index++) spare[starts[((keys[index] - least) * scale) | 0]++] = slots[index];
    for (let index = from; index < to; index++) slots[index] = spare[index - from];
    for (let index = 0; index < crowded.length; index += 2) {
      this.distribute(slots, crowded[index], crowded[index + 1], byTime);
    }
  }

  private insert(slots: Int32Array, count: number): void {
    const { records } = this;
    for (let index = 1; index < count; index++) {
      const slot = slots[index];
      let hole = index;
      for (; hole > 0 && records.before(slot, slots[hole - 1]); hole--) slots[hole] = slots[hole - 1];
      slots[hole] = slot;
    }
  }
}
