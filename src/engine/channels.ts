import type { Election } from '../model/election';
import { draw, streamKey } from '../model/random';

const UNIFORM = 0;
const EXPONENTIAL = 1;
const SYNCHRONOUS = 2;

/** Says when each message arrives. A delay depends only on the seed, the channel and the message's number on it. */
export class Channels {
  /** For each sending end, side by side: the latest arrival, and the number of messages so far. */
  private readonly history: Float64Array;
  private readonly key: number;
  private readonly fifo: boolean;
  private readonly model: number;
  private readonly least: number;
  private readonly spread: number;

  constructor({ network, delay, seed, fifo }: Election) {
    this.history = new Float64Array(2 * network.peer.length);
    this.key = streamKey(seed, 'delays');
    this.fifo = fifo;
    this.model = delay.model === 'exponential' ? EXPONENTIAL : delay.model === 'synchronous' ? SYNCHRONOUS : UNIFORM;
    this.least = delay.model === 'uniform' ? delay.low : delay.model === 'constant' ? delay.delay : 0;
    this.spread = delay.model === 'uniform' ? delay.high - delay.low : delay.model === 'exponential' ? delay.mean : 0;
  }

  arrival(end: number, now: number): number {
    const { history, model } = this;
    const chance = draw(this.key, end, history[2 * end + 1]++ | 0);
    let time: number;
    if (model === UNIFORM) time = now + (this.least + this.spread * chance);
    else if (model === EXPONENTIAL) time = now - this.spread * Math.log(chance);
    else time = Math.floor(now) + 1;
    if (this.fifo) history[2 * end] = time = Math.max(time, history[2 * end]);
    return time;
  }
}
