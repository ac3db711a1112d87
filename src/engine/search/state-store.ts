import { withRoom } from '../../model/growth';
import { laneKey } from '../../model/random';

/** No number takes more bytes than this. */
const WIDEST = 5;

/** Numbers the states of a search. It keeps each whole, in seven bits a byte, and compares whole states, not hashes. */
export class StateStore {
  size = 0;
  private bytes = new Uint8Array(1 << 12);
  /** By state: where its bytes begin. One more entry marks the end. */
  private starts = new Int32Array(1 << 8);
  /** Open addressing, with a state's hash and its number plus 1 side by side. */
  private table = new Int32Array(1 << 9);

  /** By slot: an odd multiplier. A sum of products hashes faster than a chain, whose links wait for each other. */
  private readonly weights: Int32Array;

  constructor(private readonly width: number) {
    this.weights = new Int32Array(width).map((_, slot) => laneKey(1, slot) | 1);
  }

  get bytesUsed(): number {
    return this.starts[this.size];
  }

  /** The state's number. It is new if that equals the `size` before the call. */
  add(state: Int32Array): number {
    const start = this.starts[this.size];
    if (start + WIDEST * this.width > this.bytes.length) this.bytes = withRoom(this.bytes, start + WIDEST * this.width);
    const { bytes, table, starts, weights, width } = this;
    let end = start;
    let hash = 0;
    for (let index = 0; index < width; index++) {
      let value = state[index];
      hash = (hash + Math.imul(value, weights[index])) | 0;
      for (; value > 127; value >>>= 7) bytes[end++] = value | 128;
      bytes[end++] = value;
    }
    hash = Math.imul(hash ^ (hash >>> 16), 0x297a2d39);

    const mask = table.length - 2;
    let place = (hash ^ (hash >>> 15)) & mask;
    for (; table[place + 1] !== 0; place = (place + 2) & mask) {
      if (table[place] !== hash) continue;
      // The bytes say where they end, so equal beginnings are equal states.
      let ours = start;
      let theirs = starts[table[place + 1] - 1];
      while (ours < end && bytes[ours] === bytes[theirs++]) ours++;
      if (ours === end) return table[place + 1] - 1;
    }
    table[place] = hash;
    table[place + 1] = ++this.size;
    if (this.size === starts.length) this.starts = withRoom(starts, this.size + 1);
    this.starts[this.size] = end;
    if (3 * this.size > table.length) this.rehash();
    return this.size - 1;
  }

  read(number: number, state: Int32Array): void {
    const { bytes } = this;
    let at = this.starts[number];
    for (let index = 0; index < this.width; index++) {
      let byte = bytes[at++];
      let value = byte & 127;
      for (let shift = 7; byte > 127; shift += 7) value |= ((byte = bytes[at++]) & 127) << shift;
      state[index] = value;
    }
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
