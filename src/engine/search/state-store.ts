import { withRoom } from '../../model/growth';
import { laneKey } from '../../model/random';

const LARGEST_NARROW = 0xffff;

/** Numbers the states of a search. It keeps each whole, and compares whole states, not hashes. */
export class StateStore {
  size = 0;
  /** The states, one after another. It is widened when a number first needs it. */
  private slots: Uint16Array | Int32Array = new Uint16Array(1 << 12);
  /** Open addressing, with a state's hash and its number plus 1 side by side. */
  private table = new Int32Array(1 << 9);

  /** By slot: an odd multiplier. A sum of products hashes faster than a chain, whose links wait for each other. */
  private readonly weights: Int32Array;

  constructor(private readonly width: number) {
    this.weights = new Int32Array(width).map((_, slot) => laneKey(1, slot) | 1);
  }

  get bytesUsed(): number {
    return this.size * this.width * this.slots.BYTES_PER_ELEMENT;
  }

  /** The state's number. It is new if that equals the `size` before the call. */
  add(state: Int32Array): number {
    const { slots, table, weights, width } = this;
    let hash = 0;
    for (let index = 0; index < width; index++) hash = (hash + Math.imul(state[index], weights[index])) | 0;
    hash = Math.imul(hash ^ (hash >>> 16), 0x297a2d39);

    const mask = table.length - 2;
    let place = (hash ^ (hash >>> 15)) & mask;
    for (; table[place + 1] !== 0; place = (place + 2) & mask) {
      if (table[place] !== hash) continue;
      const start = (table[place + 1] - 1) * width;
      let index = 0;
      while (index < width && slots[start + index] === state[index]) index++;
      if (index === width) return table[place + 1] - 1;
    }
    this.append(state);
    table[place] = hash;
    table[place + 1] = ++this.size;
    if (3 * this.size > table.length) this.rehash();
    return this.size - 1;
  }

  read(number: number, state: Int32Array): void {
    const { slots, width } = this;
    for (let index = 0, start = number * width; index < width; index++) state[index] = slots[start + index];
  }

  private append(state: Int32Array): void {
    const start = this.size * this.width;
    if (start + this.width > this.slots.length) this.slots = withRoom(this.slots, start + this.width);
    const { slots, width } = this;
    let bits = 0;
    for (let index = 0; index < width; index++) bits |= slots[start + index] = state[index];
    if (bits > LARGEST_NARROW && slots instanceof Uint16Array) (this.slots = new Int32Array(slots)).set(state, start);
  }

  private rehash(): void {
    const old = this.table;
    const table = new Int32Array(2 * old.length);
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let place = (old[from] ^ (old[from] >>> 15)) & mask;
      while (table[place + 1] !== 0) place = (place + 2) & mask;
      table[place] = old[from];
      table[place + 1] = old[from + 1];
    }
    this.table = table;
  }
}
