import { withRoom } from '../../model/growth';
import type { Records } from './records';

/** How many slices of time the wheel holds at once: a power of two. */
export const SLICES = 256;
/** A slice gets its slots this many at a time, so that its messages lie together in memory. */
export const CHUNK = 64;

/** Gives out slots, and knows which belong to each slice of time. The slices in use must span less than one turn. */
export class Wheel {
  /** The earliest slice in use. */
  earliest = Infinity;
  /** One bit for each slice in use. */
  private readonly used = new Int32Array(SLICES / 32);
  private readonly counts = new Int32Array(SLICES);
  /** By slice: just past its last slot, or 0. */
  private readonly tails = new Int32Array(SLICES);
  /** By chunk: the tail of its slice before it was added. */
  private links = new Int32Array(0);
  private readonly freeChunks: number[] = [];
  /** Those of the slice that was taken last. They are free once the next is taken. */
  private readonly openChunks: number[] = [];
  private chunksMade = 0;

  constructor(private readonly records: Records) {}

  /** How many slots the earliest slice holds. */
  get nextCount(): number {
    return this.counts[this.earliest & (SLICES - 1)];
  }

  slotIn(slice: number): number {
    const spoke = slice & (SLICES - 1);
    let slot = this.tails[spoke];
    if ((slot & (CHUNK - 1)) === 0) slot = this.extend(slice, slot);
    this.tails[spoke] = slot + 1;
    this.counts[spoke]++;
    return slot;
  }

  /** The first of `CHUNK` slots that belong to no slice. */
  claimChunk(): number {
    const free = this.freeChunks.pop();
    if (free !== undefined) return free;
    const first = this.chunksMade++ * CHUNK;
    if (first === this.records.capacity) this.records.grow(2 * first);
    this.links = withRoom(this.links, this.chunksMade);
    return first;
  }

  /** Lists the earliest slice's slots in the order in which they were given out, and forgets the slice. */
  takeEarliest(slots: Int32Array): void {
    const { openChunks } = this;
    for (let chunk; (chunk = openChunks.pop()) !== undefined;) this.freeChunks.push(chunk);
    const spoke = this.earliest & (SLICES - 1);
    let count = this.counts[spoke];
    for (let tail = this.tails[spoke]; tail !== 0;) {
      const chunk = (tail - 1) & -CHUNK;
      while (tail > chunk) slots[--count] = --tail;
      tail = this.links[chunk / CHUNK];
      openChunks.push(chunk);
    }
    this.counts[spoke] = this.tails[spoke] = 0;
    this.used[spoke >> 5] &= ~(1 << spoke);
    this.earliest += this.gapAfter(spoke);
  }

  private extend(slice: number, tail: number): number {
    const spoke = slice & (SLICES - 1);
    const chunk = this.claimChunk();
    this.links[chunk / CHUNK] = tail;
    this.used[spoke >> 5] |= 1 << spoke;
    if (slice < this.earliest) this.earliest = slice;
    return chunk;
  }

  private gapAfter(spoke: number): number {
    for (let gap = 0; gap < SLICES;) {
      const at = (spoke + gap) & (SLICES - 1);
      const bits = this.used[at >> 5] >>> at;
      if (bits !== 0) return gap + 31 - Math.clz32(bits & -bits);
      gap += 32 - (at & 31);
    }
    return Infinity;
  }
}
