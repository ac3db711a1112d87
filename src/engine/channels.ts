import type { Election } from '../model/election';
import type { Network } from '../model/network';
import { drawBits, fraction, laneKey, streamKey } from '../model/random';
import type { Delivery } from './agenda/agenda';

/**
 * All that a send needs of its channel lies side by side, after the time of its latest arrival. Four channels fit one
 * line of the processor's cache, and on a large network a step costs about as much as the lines that it reads.
 */
export const CHANNEL_BYTES = 16;
const INTEGERS = CHANNEL_BYTES / 4;
const SENT = 2;
const ADDRESS = 3;
/** An address is a receiver above a port of this many bits. The highest stands for all those that do not fit. */
const PORT_BITS = 8;
const HIGH_PORT = (1 << PORT_BITS) - 1;
const ADDRESSED_TOGETHER = 32;

/** Says where and when each message arrives. A delay depends only on the seed, the channel and its number on it. */
export class Channels {
  readonly bytes: Uint8Array;
  private readonly integers: Int32Array;
  private readonly doubles: Float64Array;
  private readonly network: Network;
  private readonly key: number;
  private readonly fifo: boolean;
  private readonly isUniform: boolean;
  private readonly isExponential: boolean;
  private readonly least: number;
  private readonly spread: number;

  /** It takes over the memory of `spare`, which must be of the same network and not be used again. */
  constructor({ network, delay, seed, fifo }: Election, spare?: Channels) {
    this.integers = spare?.integers.fill(0) ?? new Int32Array(INTEGERS * network.peer.length);
    this.doubles = spare?.doubles ?? new Float64Array(this.integers.buffer);
    this.bytes = spare?.bytes ?? new Uint8Array(this.integers.buffer);
    this.network = network;
    this.key = streamKey(seed, 'delays');
    this.fifo = fifo;
    this.isUniform = delay.model === 'uniform' || delay.model === 'constant';
    this.isExponential = delay.model === 'exponential';
    this.least = delay.model === 'uniform' ? delay.low : delay.model === 'constant' ? delay.delay : 0;
    this.spread = delay.model === 'uniform' ? delay.high - delay.low : delay.model === 'exponential' ? delay.mean : 0;
  }

  /** Fills in the time and place at which a message that leaves `end` now arrives. */
  route(end: number, clock: { readonly time: number }, delivery: Delivery): void {
    const { integers, doubles } = this;
    const at = end * INTEGERS;
    const number = integers[at + SENT]++;
    if (number === 0 && integers[at + ADDRESS] === 0) this.addressNear(end);
    const chance = fraction(drawBits(laneKey(this.key, end), number));
    const now = clock.time;
    let time: number;
    if (this.isUniform) time = now + (this.least + this.spread * chance);
    else if (this.isExponential) time = now - this.spread * Math.log(chance);
    else time = Math.floor(now) + 1;
    if (this.fifo) doubles[at >> 1] = time = Math.max(time, doubles[at >> 1]);
    const address = integers[at + ADDRESS];
    const port = address & HIGH_PORT;
    delivery.time = time;
    delivery.receiver = address >>> PORT_BITS;
    delivery.port = port === HIGH_PORT ? this.network.peerPort[end] : port;
  }

  /** How many messages have left by this end. */
  sentOn(end: number): number {
    return this.integers[end * INTEGERS + SENT];
  }

  /** On demand, since many algorithms leave most channels of a complete network unused. */
  private addressNear(wanted: number): void {
    const { integers } = this;
    const { peer, peerPort } = this.network;
    const first = wanted & -ADDRESSED_TOGETHER;
    const last = Math.min(first + ADDRESSED_TOGETHER, peer.length);
    for (let end = first; end < last; end++) {
      integers[end * INTEGERS + ADDRESS] = (peer[end] << PORT_BITS) | Math.min(peerPort[end], HIGH_PORT);
    }
  }
}
