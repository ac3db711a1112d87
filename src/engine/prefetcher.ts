import type { Network } from '../model/network';
import type { Records } from './agenda/records';
import { BATCH, type Previewer } from './agenda/time-order';
import { CHANNEL_BYTES, type Channels } from './channels';
import type { Population } from './population';

/** Below this many channels a run fits the processor's cache anyway. */
export const PREFETCH_FROM = 20_000;

/**
 * Reads what the next steps will need. On a large network a step mostly waits for memory, one read after another.
 * The processor waits at once for all the reads within a few hundred instructions, so these loops are short and unrolled.
 */
export class Prefetcher implements Previewer {
  /** Keeps the compiler from dropping the reads. */
  sum = 0;
  /** Past a batch's end they hold earlier entries, which are as safe to read. */
  private readonly slots = new Int32Array(BATCH);
  private readonly receivers = new Int32Array(BATCH);
  private readonly ends = new Int32Array(BATCH);
  private readonly firstEndBytes: Uint8Array;

  constructor(
    private readonly network: Network,
    private readonly population: Population,
    private readonly channels: Channels,
  ) {
    this.firstEndBytes = new Uint8Array(network.firstEnd.buffer);
  }

  preview(records: Records, open: Int32Array, from: number, to: number): void {
    const { slots, receivers, ends, population } = this;
    const { firstEnd } = this.network;
    const count = to - from;
    for (let index = 0; index < count; index++)
      receivers[index] = records.receiver((slots[index] = open[from + index]));
    let sum = readBytes(this.firstEndBytes, 4, receivers, count);
    for (let index = 0; index < count; index++) ends[index] = firstEnd[receivers[index]] + records.port(slots[index]);
    sum ^= readBytes(population.statuses, 1, receivers, count);
    sum ^= readBytes(this.channels.bytes, CHANNEL_BYTES, ends, count);
    sum ^= readObjects(population.states, receivers, count);
    this.sum = sum ^ readObjects(records.messages, slots, count);
  }
}

function readBytes(bytes: Uint8Array, stride: number, indices: Int32Array, count: number): number {
  let sum = 0;
  for (let at = 0; at < count; at += 4) {
    sum ^=
      bytes[Math.imul(indices[at], stride)] ^
      bytes[Math.imul(indices[at | 1], stride)] ^
      bytes[Math.imul(indices[at | 2], stride)] ^
      bytes[Math.imul(indices[at | 3], stride)];
  }
  return sum;
}

/** To tell whether an object is a string, V8 must read it. */
function readObjects(objects: readonly unknown[], indices: Int32Array, count: number): number {
  for (let at = 0; at < count; at += 4) {
    if (
      typeof objects[indices[at]] === 'string' ||
      typeof objects[indices[at | 1]] === 'string' ||
      typeof objects[indices[at | 2]] === 'string' ||
      typeof objects[indices[at | 3]] === 'string'
    )
      return 1;
  }
  return 0;
}
