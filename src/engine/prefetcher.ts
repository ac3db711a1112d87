import type { Records } from './agenda/records';
import { BATCH, type Previewer } from './agenda/time-order';
import type { Channels } from './channels';

/** Below this many channels a run fits the processor's cache anyway. */
export const PREFETCH_FROM = 20_000;

/**
 * Reads what the next steps will need. On a large network a step mostly waits for memory, one read after another,
 * while the processor waits at once for all the reads within a few hundred instructions. So these loops are unrolled.
 */
export class Prefetcher implements Previewer {
  /** Keeps the compiler from dropping the reads. */
  sum = 0;
  /** Past the end of a batch they hold earlier entries, which are as safe to read. */
  private readonly receivers = new Int32Array(BATCH);
  private readonly ends = new Int32Array(BATCH);

  constructor(
    private readonly firstEnd: Int32Array,
    private readonly states: readonly object[],
    private readonly channels: Channels,
  ) {}

  preview(records: Records, slots: Int32Array, from: number, to: number): void {
    const { receivers, ends, states, channels, firstEnd } = this;
    const count = to - from;
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const slot = slots[from + index];
      ends[index] = firstEnd[(receivers[index] = records.receiver(slot))] + records.port(slot);
    }
    for (let at = 0; at < count; at += 4) {
      sum ^=
        channels.sentOn(ends[at]) ^
        channels.sentOn(ends[at | 1]) ^
        channels.sentOn(ends[at | 2]) ^
        channels.sentOn(ends[at | 3]);
    }
    // To tell whether an object is a string, V8 must read it.
    for (let at = 0; at < count; at += 4) {
      if (typeof states[receivers[at]] === 'string' || typeof states[receivers[at | 1]] === 'string') break;
      if (typeof states[receivers[at | 2]] === 'string' || typeof states[receivers[at | 3]] === 'string') break;
    }
    this.sum = sum;
  }
}
