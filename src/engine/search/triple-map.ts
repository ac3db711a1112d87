export const ABSENT = -1;

/** A map from three integers to a whole number, in one array: several times as quick as nested `Map`s, and smaller. */
export class TripleMap {
  /** Open addressing, with the three keys and the value plus 1 side by side. */
  private table = new Int32Array(1 << 8);
  private size = 0;

  /** The value, or `ABSENT`. */
  get(first: number, second: number, third: number): number {
    return this.table[this.placeOf(first, second, third) | 3] - 1;
  }

  /** Only for keys that it does not hold. Returns the value. */
  add(first: number, second: number, third: number, value: number): number {
    const { table } = this;
    const place = this.placeOf(first, second, third);
    table[place] = first;
    table[place | 1] = second;
    table[place | 2] = third;
    table[place | 3] = value + 1;
    if (12 * ++this.size > table.length) this.grow();
    return value;
  }

  private placeOf(first: number, second: number, third: number): number {
    const { table } = this;
    const mask = table.length - 4;
    const hash = Math.imul(first, 0x297a2d39) ^ Math.imul(second, 0x735a2d97) ^ Math.imul(third, 0x21f0aaad);
    let place = (hash ^ (hash >>> 14)) & mask;
    while (
      table[place | 3] !== 0 &&
      ((table[place] ^ first) | (table[place | 1] ^ second) | (table[place | 2] ^ third)) !== 0
    )
      place = (place + 4) & mask;
    return place;
  }

  private grow(): void {
    const old = this.table;
    this.table = new Int32Array(2 * old.length);
    this.size = 0;
    for (let at = 0; at < old.length; at += 4)
      if (old[at | 3] !== 0) this.add(old[at], old[at | 1], old[at | 2], old[at | 3] - 1);
  }
}
