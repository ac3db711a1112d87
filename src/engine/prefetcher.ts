import type { Message } from '../model/process';
import type { Records } from './agenda/records';
import { BATCH, type Previewer } from './agenda/time-order';
import type { Channels } from './channels';
import type { Ends } from './ends';
import type { Population } from './population';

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
    private readonly places: Ends,
    private readonly population: Population,
    private readonly channels: Channels,
  ) {}

  preview(records: Records, slots: Int32Array, from: number, to: number): void {
    const { receivers, ends, channels, places } = this;
    const { states, statuses } = this.population;
    const count = to - from;
    for (let index = 0; index < count; index++) {
      const slot = slots[from + index];
      receivers[index] = records.receiver(slot);
      ends[index] = records.port(slot);
    }
    for (let index = 0; index < count; index++) ends[index] += places.firstOf(receivers[index]);
    let sum = 0;
    for (let at = 0; at < count; at += 4) {
      sum ^= channels.sentOn(ends[at]) ^ channels.sentOn(ends[at | 1]);
      sum ^= channels.sentOn(ends[at | 2]) ^ channels.sentOn(ends[at | 3]);
      sum ^= statuses[receivers[at]] ^ statuses[receivers[at | 1]];
      sum ^= statuses[receivers[at | 2]] ^ statuses[receivers[at | 3]];
    }
    sum ^= readStates(states, receivers, count) ^ readKinds(records.messages, slots, from, to);
    // A state often reaches into a second line of the cache, where the next process's state begins.
    for (let index = 0; index < count; index++) receivers[index] = Math.min(receivers[index] + 1, states.length - 1);
    this.sum = sum ^ readStates(states, receivers, count);
  }
}

/** To tell whether an object is a string, V8 must read it. */
function readStates(states: readonly unknown[], positions: Int32Array, count: number): number {
  for (let at = 0; at + 3 < count; at += 4) {
    if (typeof states[positions[at]] === 'string' || typeof states[positions[at + 1]] === 'string') return 1;
    if (typeof states[positions[at + 2]] === 'string' || typeof states[positions[at + 3]] === 'string') return 1;
  }
  return 0;
}

function readKinds(messages: readonly Partial<Message>[], slots: Int32Array, from: number, to: number): number {
  for (let at = from; at + 3 < to; at += 4) {
    if (messages[slots[at]].kind === undefined || messages[slots[at + 1]].kind === undefined) return 1;
    if (messages[slots[at + 2]].kind === undefined || messages[slots[at + 3]].kind === undefined) return 1;
  }
  return 0;
}
