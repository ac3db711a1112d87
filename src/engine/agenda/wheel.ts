import { withRoom } from '../../model/growth';

/** How many slices of time the wheel holds at once: a power of two. */
export const SLICES = 512;
/** A chunk is one cache line: a link to the chunk before it, then slots. */
const CHUNK = 16;

/** An unsorted list of slots for each slice of time. The slices in use must span less than one turn. */
export class Wheel {
  /** The earliest slice in use. */
  earliest = Infinity;
  /** One bit for each slice in use. */
  private readonly used = new Int32Array(SLICES / 32);
  private readonly counts = new Int32Array(SLICES);
  /** By slice: just past its last slot in `chunks`. */
  private readonly tails = new Int32Array(SLICES);
  private chunks = new Int32Array(0);
  /** Chunk 0 stays unused, so that 0 can mean none. */
  private unusedFrom = CHUNK;
  private freeChunk = 0;

  /** How many slots the earliest slice holds. */
  get nextCount(): number {
    return this.counts[this.earliest & (SLICES - 1)];
  }

  add(slice: number, slot: number): void {
    const spoke = slice & (SLICES - 1);
    let tail = this.tails[spoke];
    if ((tail & (CHUNK - 1)) === 0) {
      tail = this.chunkAfter(tail) + 1;
      this.used[spoke >> 5] |= 1 << spoke;
      if (slice < this.earliest) this.earliest = slice;
    }
    this.chunks[tail] = slot;
    this.tails[spoke] = tail + 1;
    this.counts[spoke]++;
  }

  /** Moves the earliest slice's slots into `slots`, in the order in which they came. */
  takeEarliest(slots: Int32Array): void {
    const { chunks } = this;
    const spoke = this.earliest & (SLICES - 1);
    let count = this.counts[spoke];
    for (let tail = this.tails[spoke]; tail !== 0;) {
      const chunk = (tail - 1) & -CHUNK;
      while (--tail > chunk) slots[--count] = chunks[tail];
      tail = chunks[chunk];
      chunks[chunk] = this.freeChunk;
      this.freeChunk = chunk;
    }
    this.counts[spoke] = this.tails[spoke] = 0;
    this.used[spoke >> 5] &= ~(1 << spoke);
    this.earliest += this.gapAfter(spoke);
  }

  private chunkAfter(tail: number): number {
    let chunk = this.freeChunk;
    if (chunk === 0) {
      chunk = this.unusedFrom;
      this.unusedFrom += CHUNK;
      this.chunks = withRoom(this.chunks, this.unusedFrom);
    } else this.freeChunk = this.chunks[chunk];
    this.chunks[chunk] = tail;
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
