/** Keeps the slots of a state in 32-bit words, with so many bits for each: 8, 16 or 32. */
export class SlotPacking {
  readonly words: number;
  private readonly mask: number;

  constructor(
    readonly width: number,
    readonly bits: number,
  ) {
    this.words = Math.ceil((width * bits) / 32);
    this.mask = (2 ** bits - 1) | 0;
  }

  /** Says whether every number fitted. */
  pack(state: Int32Array, packed: Int32Array, at: number): boolean {
    const { width, bits } = this;
    let all = 0;
    for (let slot = 0; slot < width; at++) {
      let word = 0;
      for (let shift = 0; shift < 32 && slot < width; shift += bits) {
        const number = state[slot++];
        all |= number;
        word |= number << shift;
      }
      packed[at] = word;
    }
    return (all & ~this.mask) === 0;
  }

  unpack(packed: Int32Array, at: number, state: Int32Array): void {
    const { width, bits, mask } = this;
    for (let slot = 0; slot < width; at++) {
      const word = packed[at];
      for (let shift = 0; shift < 32 && slot < width; shift += bits) state[slot++] = (word >> shift) & mask;
    }
  }
}
