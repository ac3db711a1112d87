import type { Network } from '../model/network';
import type { Records } from './agenda/records';
import type { Previewer } from './agenda/time-order';
import type { Channels } from './channels';
import type { Population } from './population';

/** Below this many channels a run fits the processor's cache anyway. */
export const PREFETCH_FROM = 20_000;

/**
 * Reads what the next steps will need. On a large network a step mostly waits for memory, one read after another,
 * while the processor can wait for the reads of these short loops all at once.
 */
export class Prefetcher implements Previewer {
  /** Keeps the compiler from dropping the reads. */
  sum = 0;
  private readonly receivers: number[] = [];

  constructor(
    private readonly network: Network,
    private readonly population: Population,
    private readonly channels: Channels,
  ) {}

  preview(records: Records, slots: Int32Array, from: number, to: number): void {
    const { receivers, channels } = this;
    const { firstEnd, flow } = this.network;
    const { states, statuses } = this.population;
    const count = to - from;
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const receiver = records.receiver(slots[from + index]);
      receivers[index] = receiver;
      sum ^= firstEnd[receiver] ^ statuses[receiver] ^ (states[receiver] === undefined ? 1 : 0);
    }
    for (let index = 0; index < count; index++) {
      if (typeof states[receivers[index]] === 'function') sum++;
      if (typeof records.message(slots[from + index]) === 'function') sum++;
    }
    for (let index = 0; index < count; index++) {
      const first = firstEnd[receivers[index]];
      sum ^= flow[first] ^ channels.sentOn(first) ^ channels.sentOn(firstEnd[receivers[index] + 1] - 1);
    }
    this.sum = sum;
  }
}
