import { withRoom } from '../../model/growth';
import type { Column } from '../column';
import { SlotPacking } from './slot-packing';

/** A look into the table mostly waits for memory, and the processor can wait for this many at once. */
const BATCH = 32;

/** Numbers the states of a search. It keeps each whole, and compares whole states, not hashes. */
export class StateStore {
  /** How many distinct states have been settled. */
  size = 0;
  /** Keeps the compiler from dropping the early reads. */
  sum = 0;
  private packing: SlotPacking;
  /** The states, one after another. They are packed again when a number first needs more bits. */
  private packed = new Int32Array(1 << 12);
  /** Open addressing, with a state's hash and its number plus 1 side by side. */
  private table = new Int32Array(1 << 9);
  private readonly offered: Int32Array;
  private readonly hashes = new Int32Array(BATCH);
  private waiting = 0;

  /** `numbers` gets the number of each state that is offered, in that order. */
  constructor(
    width: number,
    private readonly numbers: Column,
  ) {
    this.packing = new SlotPacking(width, 8);
    this.offered = new Int32Array(BATCH * width);
  }

  get bytesUsed(): number {
    return 4 * this.size * this.packing.words;
  }

  /** Numbers a state at once and tells nobody. None may be waiting. */
  keep(state: Int32Array): void {
    this.stage(state);
    this.numberOf(--this.waiting);
  }

  /** The state gets its number at the next `settle`, or sooner. */
  offer(state: Int32Array): void {
    this.stage(state);
    if (this.waiting === BATCH) this.settle();
  }

  settle(): void {
    const { table, hashes, waiting } = this;
    let sum = 0;
    for (let index = 0; index < waiting; index++) sum ^= table[hashes[index] & (table.length - 2)];
    this.sum = sum;
    for (let index = 0; index < waiting; index++) this.numbers.push(this.numberOf(index));
    this.waiting = 0;
  }

  read(number: number, state: Int32Array): void {
    this.packing.unpack(this.packed, number * this.packing.words, state);
  }

  private stage(state: Int32Array): void {
    while (!this.packing.pack(state, this.offered, this.waiting * this.packing.words)) this.widen();
    this.hashes[this.waiting] = hashOf(this.offered, this.waiting * this.packing.words, this.packing.words);
    this.waiting++;
  }

  private numberOf(index: number): number {
    const { packed, table, offered } = this;
    const { words } = this.packing;
    const hash = this.hashes[index];
    const from = index * words;
    const mask = table.length - 2;
    let place = hash & mask;
    for (; table[place + 1] !== 0; place = (place + 2) & mask) {
      if (table[place] !== hash) continue;
      const start = (table[place + 1] - 1) * words;
      let word = 0;
      while (word < words && packed[start + word] === offered[from + word]) word++;
      if (word === words) return table[place + 1] - 1;
    }
    const end = this.size * words;
    const roomy = (this.packed = withRoom(packed, end + words));
    for (let word = 0; word < words; word++) roomy[end + word] = offered[from + word];
    table[place] = hash;
    table[place + 1] = ++this.size;
    if (3 * this.size > table.length) this.rehash();
    return this.size - 1;
  }

  private widen(): void {
    this.settle();
    const { packing, packed, size } = this;
    const state = new Int32Array(packing.width);
    this.packing = new SlotPacking(packing.width, 2 * packing.bits);
    this.packed = new Int32Array(2 * packed.length);
    this.table.fill(0);
    this.size = 0;
    for (let number = 0; number < size; number++) {
      packing.unpack(packed, number * packing.words, state);
      this.keep(state);
    }
  }

  private rehash(): void {
    const old = this.table;
    const table = new Int32Array(2 * old.length);
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let place = old[from] & mask;
      while (table[place + 1] !== 0) place = (place + 2) & mask;
      table[place] = old[from];
      table[place + 1] = old[from + 1];
    }
    this.table = table;
  }
}

function hashOf(words: Int32Array, from: number, count: number): number {
  let hash = 0;
  for (let at = from; at < from + count; at++) {
    hash = Math.imul(hash ^ words[at], 0x297a2d39);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x735a2d97);
  return hash ^ (hash >>> 15);
}
