import { withRoom } from '../../model/growth';
import { FRACTIONAL } from './agenda';
import type { Records } from './records';

/** How many slices of time the wheel holds at once: a power of two. */
export const SLICES = 128;
/** A slice gets its slots this many at a time, so that its messages lie together in memory. */
export const CHUNK = 64;

/** Gives out slots, and knows which belong to each of the slices of time after the open one. */
export class Wheel {
  /** Counted from time 0. */
  openSlice = FRACTIONAL;
  slicesInUse = 0;
  private openSpoke = 0;
  /** One bit for each slice in use. */
  private readonly used = new Int32Array(SLICES / 32);
  /** By slice: how many full chunks it has before its last. */
  private readonly fullChunks = new Int32Array(SLICES);
  /** By slice: just past its last slot, or 0. */
  private readonly tails = new Int32Array(SLICES);
  /** By chunk: the tail of its slice before it was added. */
  private links = new Int32Array(0);
  private readonly freeChunks: number[] = [];
  /** Those of the slice that was taken last. They are free once the next is taken. */
  private readonly openChunks: number[] = [];
  private chunksMade = 0;

  constructor(private readonly records: Records) {
    this.rewind();
  }

  /** Only while it is empty. */
  rewind(): void {
    this.openSlice = 0;
  }

  /** How many slots the open slice holds, until they are taken. */
  get openCount(): number {
    return this.fullChunks[this.openSpoke] * CHUNK + ((this.tails[this.openSpoke] - 1) & (CHUNK - 1)) + 1;
  }

  /** A slot in the slice that comes so many after the open one: at least 1, and less than `SLICES`. */
  slotAhead(ahead: number): number {
    const spoke = (this.openSpoke + ahead) & (SLICES - 1);
    let slot = this.tails[spoke];
    if ((slot & (CHUNK - 1)) === 0) slot = this.extend(spoke, slot);
    this.tails[spoke] = slot + 1;
    return slot;
  }

  /** Opens the next slice in use, or `limit` if that comes earlier. Says whether it opened one in use. */
  turnTowards(limit: number): boolean {
    const gap = this.slicesInUse === 0 ? Infinity : this.gapAfter(this.openSpoke);
    const slice = Math.min(this.openSlice + gap, limit);
    if (slice <= this.openSlice || slice === Infinity) return false;
    const isUsed = slice === this.openSlice + gap;
    if (gap < Infinity) this.openSpoke = (this.openSpoke + (slice - this.openSlice)) & (SLICES - 1);
    this.openSlice = slice;
    return isUsed;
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

  /** Lists the open slice's slots in the order in which they were given out, and forgets them. */
  takeOpen(slots: Int32Array): void {
    const { openChunks, openSpoke: spoke } = this;
    for (let chunk; (chunk = openChunks.pop()) !== undefined;) this.freeChunks.push(chunk);
    let count = this.openCount;
    this.slicesInUse--;
    for (let tail = this.tails[spoke]; tail !== 0;) {
      const chunk = (tail - 1) & -CHUNK;
      while (tail > chunk) slots[--count] = --tail;
      tail = this.links[chunk / CHUNK];
      openChunks.push(chunk);
    }
    this.fullChunks[spoke] = this.tails[spoke] = 0;
    this.used[spoke >> 5] &= ~(1 << spoke);
  }

  private extend(spoke: number, tail: number): number {
    const chunk = this.claimChunk();
    this.links[chunk / CHUNK] = tail;
    if (tail === 0) this.slicesInUse++;
    else this.fullChunks[spoke]++;
    this.used[spoke >> 5] |= 1 << spoke;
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
