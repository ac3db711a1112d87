import type { Network } from '../model/network';
import type { Records } from './agenda/records';
import type { Previewer } from './agenda/time-order';
import type { Channels } from './channels';
import type { Population } from './population';

/** Below this many channels a run fits the processor's cache anyway. */
export const PREFETCH_FROM = 20_000;

/**
 * Reads what the next steps will need. On a large network a step mostly waits for memory, one read after another,
 * while the processor can wait for the reads of several turns of this short loop at once.
 */
export class Prefetcher implements Previewer {
  /** Keeps the compiler from dropping the reads. */
  sum = 0;

  constructor(
    private readonly network: Network,
    private readonly population: Population,
    private readonly channels: Channels,
  ) {}

  preview(records: Records, slots: Int32Array, from: number, to: number): void {
    const { channels } = this;
    const { firstEnd } = this.network;
    const { states, statuses } = this.population;
    let sum = 0;
    for (let index = from; index < to; index++) {
      const slot = slots[index];
      const receiver = records.receiver(slot);
      sum ^= statuses[receiver] ^ channels.sentOn(firstEnd[receiver] + records.port(slot));
      // To tell whether an object is a string, V8 must read it.
      if (typeof states[receiver] === 'string' || typeof records.message(slot) === 'string') break;
    }
    this.sum = sum;
  }
}
