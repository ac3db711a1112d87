import { EMPTY } from './queues';
import type { Wiring } from './wiring';

/**
 * Finds a *closed* set of processes: with each of them it holds whoever could fill one of its empty FIFO channels, or any of
 * its unordered ones, where a later message can overtake. Nothing outside the set can then give it a new choice, so
 * trying only its deliveries first keeps every final state, every count of messages, and every run's length.
 */
export class ClosedSets {
  private best: number[] = [];
  private candidate: number[] = [];
  /** By position: the last attempt whose set holds it. */
  private readonly seenIn: Float64Array;
  /** By position: how many of its channels hold something. */
  private readonly waiting: Int32Array;
  private attempt = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly fifo: boolean,
  ) {
    this.seenIn = new Float64Array(wiring.size);
    this.waiting = new Int32Array(wiring.size);
  }

  /** The one with the fewest deliveries, but some. It is empty if nothing is in flight. */
  smallest(state: Int32Array): number[] {
    const { firstInbox, sender, size } = this.wiring;
    const { seenIn, waiting, fifo } = this;
    for (let position = 0; position < size; position++) {
      let count = 0;
      for (let slot = firstInbox[position]; slot < firstInbox[position + 1]; slot++) if (state[slot] !== EMPTY) count++;
      waiting[position] = count;
    }
    let fewest = this.wiring.width;
    let bestLength = 0;
    for (let seed = 0; seed < size && fewest > 1; seed++) {
      if (waiting[seed] === 0 || waiting[seed] >= fewest) continue;
      const { candidate } = this;
      const attempt = ++this.attempt;
      let length = 1;
      let deliveries = waiting[seed];
      candidate[0] = seed;
      seenIn[seed] = attempt;
      for (let index = 0; index < length && deliveries < fewest; index++) {
        const member = candidate[index];
        for (let slot = firstInbox[member]; slot < firstInbox[member + 1]; slot++) {
          const other = sender[slot];
          if ((fifo && state[slot] !== EMPTY) || seenIn[other] === attempt) continue;
          seenIn[other] = attempt;
          candidate[length++] = other;
          deliveries += waiting[other];
        }
      }
      if (deliveries >= fewest) continue;
      fewest = deliveries;
      bestLength = length;
      this.candidate = this.best;
      this.best = candidate;
    }
    return this.best.slice(0, bestLength);
  }
}
