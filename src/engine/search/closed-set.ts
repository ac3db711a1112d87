import { EMPTY } from './queues';
import type { Wiring } from './wiring';

/** So many channels fit a small integer, one to a bit. */
const MOST_BITS = 30;
const MOST_PATTERNS = 1 << 16;

/**
 * Finds a *closed* set of processes: with each of them it holds whoever could fill one of its empty FIFO channels, or any of
 * its unordered ones, where a later message can overtake. Nothing outside the set can then give it a new choice, so
 * trying only its deliveries first keeps every final state, every count of messages, and every run's length.
 */
export class ClosedSets {
  /** The first `length` of these are the set that was found last. */
  private members: Int32Array;
  private length = 0;
  private candidate: Int32Array;
  /** By position: the last attempt whose set holds it. */
  private readonly seenIn: Int32Array;
  /** By position: how many of its channels hold something. */
  private readonly waiting: Int32Array;
  /** The answer depends only on which channels hold something, and a small network meets each such pattern often. */
  private readonly byPattern = new Map<number, number[]>();

  constructor(
    private readonly wiring: Wiring,
    private readonly fifo: boolean,
  ) {
    this.members = new Int32Array(wiring.size);
    this.candidate = new Int32Array(wiring.size);
    this.seenIn = new Int32Array(wiring.size);
    this.waiting = new Int32Array(wiring.size);
  }

  /** The slots of the channels that can deliver to the set with the fewest of them, but some. */
  deliveries(state: Int32Array): readonly number[] {
    const { size, commonSlot } = this.wiring;
    if (commonSlot - size > MOST_BITS) return this.find(state);
    let pattern = 0;
    for (let slot = size; slot < commonSlot; slot++) pattern = (pattern << 1) | ((EMPTY - state[slot]) >>> 31);
    let slots = this.byPattern.get(pattern);
    if (slots === undefined) {
      slots = this.find(state);
      if (this.byPattern.size < MOST_PATTERNS) this.byPattern.set(pattern, slots);
    }
    return slots;
  }

  private find(state: Int32Array): number[] {
    const { firstInbox } = this.wiring;
    const slots: number[] = [];
    this.findSmallest(state);
    for (let index = 0; index < this.length; index++) {
      const member = this.members[index];
      for (let slot = firstInbox[member]; slot < firstInbox[member + 1]; slot++)
        if (state[slot] !== EMPTY) slots.push(slot);
    }
    return slots;
  }

  private findSmallest(state: Int32Array): void {
    const { firstInbox, sender, size } = this.wiring;
    const { seenIn, waiting, fifo } = this;
    for (let position = 0; position < size; position++) {
      let count = 0;
      for (let slot = firstInbox[position]; slot < firstInbox[position + 1]; slot++) if (state[slot] !== EMPTY) count++;
      waiting[position] = count;
      seenIn[position] = 0;
    }
    let fewest = this.wiring.width;
    this.length = 0;
    for (let seed = 0; seed < size && fewest > 1; seed++) {
      if (waiting[seed] === 0 || waiting[seed] >= fewest) continue;
      const { candidate } = this;
      const attempt = seed + 1;
      let length = 1;
      let deliveries = waiting[seed];
      candidate[0] = seed;
      seenIn[seed] = attempt;
      for (let index = 0; index < length && deliveries < fewest; index++) {
        const member = candidate[index];
        for (let slot = firstInbox[member]; slot < firstInbox[member + 1]; slot++) {
          const other = sender[slot];
          if ((fifo && state[slot] !== EMPTY) || seenIn[other] === attempt) continue;
          // An earlier seed's set is part of this one, which so cannot be smaller.
          if (other < seed && waiting[other] > 0) deliveries = fewest;
          seenIn[other] = attempt;
          candidate[length++] = other;
          deliveries += waiting[other];
        }
      }
      if (deliveries >= fewest) continue;
      fewest = deliveries;
      this.length = length;
      this.candidate = this.members;
      this.members = candidate;
    }
  }
}
