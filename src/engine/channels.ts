import type { Election } from '../model/election';
import { SENDS } from '../model/network';
import { drawBits, fraction, laneKey, streamKey } from '../model/random';
import type { Delivery } from './agenda/agenda';

/** All that a send needs of its channel lies side by side, after the time of its latest arrival. */
const INTEGERS = 6;
const SENT = 2;
const KEY = 3;
const RECEIVER = 4;
const PORT = 5;

/** Says where and when each message arrives. A delay depends only on the seed, the channel and its number on it. */
export class Channels {
  private readonly integers: Int32Array;
  private readonly doubles: Float64Array;
  private readonly fifo: boolean;
  private readonly isUniform: boolean;
  private readonly isExponential: boolean;
  private readonly least: number;
  private readonly spread: number;

  /** It takes over the memory of `spare`, which must be of the same network and not be used again. */
  constructor({ network, delay, seed, fifo }: Election, spare?: Channels) {
    const { peer, peerPort, flow } = network;
    const key = streamKey(seed, 'delays');
    const integers = spare?.integers ?? new Int32Array(INTEGERS * peer.length);
    const doubles = spare?.doubles ?? new Float64Array(integers.buffer);
    for (let end = 0; end < peer.length; end++) {
      if (!(flow[end] & SENDS)) continue;
      doubles[(end * INTEGERS) >> 1] = integers[end * INTEGERS + SENT] = 0;
      integers[end * INTEGERS + KEY] = laneKey(key, end);
      integers[end * INTEGERS + RECEIVER] = peer[end];
      integers[end * INTEGERS + PORT] = peerPort[end];
    }
    this.integers = integers;
    this.doubles = doubles;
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
    const chance = fraction(drawBits(integers[at + KEY], integers[at + SENT]++));
    const now = clock.time;
    let time: number;
    if (this.isUniform) time = now + (this.least + this.spread * chance);
    else if (this.isExponential) time = now - this.spread * Math.log(chance);
    else time = Math.floor(now) + 1;
    if (this.fifo) doubles[at >> 1] = time = Math.max(time, doubles[at >> 1]);
    delivery.time = time;
    delivery.receiver = integers[at + RECEIVER];
    delivery.port = integers[at + PORT];
  }

  /** How many messages have left by this end. */
  sentOn(end: number): number {
    return this.integers[end * INTEGERS + SENT];
  }
}
