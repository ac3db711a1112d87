/** Each concern draws from its own stream, so that changing one leaves the others as they were. */
const STREAMS = [
  'topology',
  'ids',
  'initiators',
  'delays',
  'rolls',
  'faults',
  'loss',
  'detectors',
  'resources',
  'victims',
] as const;
export type Stream = (typeof STREAMS)[number];

const TWO_TO_32 = 2 ** 32;
const GOLDEN = 0x9e3779b9 | 0;

/** A bijection on 32 bits in which every input bit reaches every output bit. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export function streamKey(seed: number, stream: Stream): number {
  const folded = scramble(seed | 0) ^ Math.floor(seed / TWO_TO_32);
  return scramble((folded + Math.imul(STREAMS.indexOf(stream) + 1, GOLDEN)) | 0);
}

/** A stream has a lane for each channel or process. */
export function laneKey(streamKey: number, lane: number): number {
  return scramble(streamKey ^ lane);
}

/** Draw `number` of a lane. It is a pure function, so a run does not depend on the order in which the engine asks. */
export function drawBits(key: number, number: number): number {
  // Using the key twice keeps one lane from being another, shifted.
  return scramble(((key + Math.imul(number, GOLDEN)) | 0) ^ (key >> 16));
}

/** Strictly between 0 and 1. */
export function fraction(bits: number): number {
  return ((bits >>> 0) + 0.5) / TWO_TO_32;
}

export function draw(key: number, lane: number, number: number): number {
  return fraction(drawBits(laneKey(key, lane), number));
}

/** Draws in sequence from one stream. */
export class Dice {
  private readonly key: number;
  private drawn = 0;

  constructor(seed: number, stream: Stream, lane = 0) {
    this.key = laneKey(streamKey(seed, stream), lane);
  }

  /** Strictly between 0 and 1. */
  fraction(): number {
    return fraction(drawBits(this.key, this.drawn++));
  }

  /** A whole number from 0 to `limit` − 1. */
  below(limit: number): number {
    // 32 bits alone would favour some values of a large range.
    const fine = limit > 0xffff ? (this.fraction() - 0.5) / TWO_TO_32 : 0;
    return Math.min(Math.floor((this.fraction() + fine) * limit), limit - 1);
  }

  /** Moves a random choice of `count` items to the front, in random order. */
  shuffle<Items extends number[] | Int32Array>(items: Items, count = items.length): Items {
    for (let index = 0; index < count; index++) {
      const other = index + this.below(items.length - index);
      const item = items[other];
      items[other] = items[index];
      items[index] = item;
    }
    return items;
  }
}
