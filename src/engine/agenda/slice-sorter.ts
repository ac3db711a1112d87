import { withRoom } from '../../model/growth';
import type { Records } from './records';

/** One less than a power of two. */
const FEW = 15;
const RANK_BITS = 30;
const LAST_RANK = (1 << RANK_BITS) - 1;
const BY_TIME = 0;
const BY_DESTINATION = 1;
type Key = typeof BY_TIME | typeof BY_DESTINATION;

/**
 * Puts slots in the order of delivery, in time that is linear where their keys are spread evenly. It reads each key once,
 * into a whole *rank* that never falls as the key grows, and asks the records again only where ranks tie.
 */
export class SliceSorter {
  /** The result, which lasts until the next sort. */
  sorted = new Int32Array(0);
  private sortedRanks = new Int32Array(0);
  private ranks = new Int32Array(0);
  /** By bucket: its size, then where its next slot goes. */
  private cursors = new Int32Array(0);

  constructor(private readonly records: Records) {}

  /** The slots must come in their order of sending, and are left in no order. Their times lie within `width` of `start`. */
  sort(slots: Int32Array, count: number, start: number, width: number): void {
    if (count > this.sorted.length) {
      this.sorted = withRoom(this.sorted, count);
      this.sortedRanks = new Int32Array(this.sorted.length);
      this.ranks = new Int32Array(this.sorted.length);
      this.cursors = new Int32Array(2 * this.sorted.length);
    }
    if (count <= FEW) {
      this.rank(slots, this.sortedRanks, 0, count, BY_TIME, start, width);
      for (let index = 0; index < count; index++) this.sorted[index] = slots[index];
      this.insert(0, count);
    } else if (this.records.time(slots[0]) === this.records.time(slots[count - 1]))
      this.split(slots, 0, count, BY_TIME);
    else this.distribute(slots, 0, count, BY_TIME, start, width);
  }

  private key(slot: number, by: Key): number {
    return by === BY_TIME ? this.records.time(slot) : this.records.destination(slot);
  }

  /** Sorts slots whose keys have no known range. */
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

  /** A loop of its own, so that the processor waits for many records at once. */
  private rank(
    slots: Int32Array,
    ranks: Int32Array,
    from: number,
    to: number,
    by: Key,
    least: number,
    range: number,
  ): void {
    const scale = LAST_RANK / range;
    for (let index = from; index < to; index++) {
      const rank = (this.key(slots[index], by) - least) * scale;
      // Rounding may put a time outside its slice.
      ranks[index] = rank > 0 ? (rank < LAST_RANK ? rank | 0 : LAST_RANK) : 0;
    }
  }

  /** It is stable, which keeps ties in their order of sending. */
  private distribute(slots: Int32Array, from: number, to: number, by: Key, least: number, range: number): void {
    const { ranks, cursors, sorted, sortedRanks } = this;
    const shift = Math.clz32(to - from) - (32 - RANK_BITS);
    const buckets = 1 << (RANK_BITS - shift);
    this.rank(slots, ranks, from, to, by, least, range);
    cursors.fill(0, 0, buckets);
    for (let index = from; index < to; index++) cursors[ranks[index] >> shift]++;
    let sizeBits = 0;
    for (let bucket = 0, start = from | 0; bucket < buckets; bucket++) {
      const size = cursors[bucket];
      cursors[bucket] = start;
      start = (start + size) | 0;
      sizeBits |= size;
    }
    for (let index = from; index < to; index++) {
      const place = cursors[ranks[index] >> shift]++;
      sorted[place] = slots[index];
      sortedRanks[place] = ranks[index];
    }
    if (sizeBits > FEW) this.finishCrowded(slots, from, to, by, shift);
    else this.insert(from, to);
  }

  /** Splits each crowded bucket further, and leaves the stretches between them to `insert`. */
  private finishCrowded(slots: Int32Array, from: number, to: number, by: Key, shift: number): void {
    const { sorted, sortedRanks } = this;
    let done = from;
    for (let start = from, end = from; start < to; start = end) {
      while (end < to && sortedRanks[end] >> shift === sortedRanks[start] >> shift) end++;
      if (end - start <= FEW) continue;
      this.insert(done, start);
      for (let at = start; at < end; at++) slots[at] = sorted[at];
      this.split(slots, start, end, by);
      done = end;
    }
    this.insert(done, to);
  }

  private insert(from: number, to: number): void {
    const { records, sorted, sortedRanks } = this;
    let greatest = -1;
    for (let index = from; index < to; index++) {
      const rank = sortedRanks[index];
      if (rank > greatest) {
        greatest = rank;
        continue;
      }
      const slot = sorted[index];
      let hole = index;
      for (; hole > from; hole--) {
        const other = sortedRanks[hole - 1];
        if (other < rank || (other === rank && !records.before(slot, sorted[hole - 1]))) break;
        sorted[hole] = sorted[hole - 1];
        sortedRanks[hole] = other;
      }
      sorted[hole] = slot;
      sortedRanks[hole] = rank;
    }
  }
}
