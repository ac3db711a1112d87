import { Numbering } from './numbering';
import { ABSENT, TripleMap } from './triple-map';

export const EMPTY = 0;

interface Queue {
  messages: number[];
  /** Pairs of a message that may arrive next, and the queue without it. */
  exits?: number[];
}

/** The contents of channels, as numbers. An unordered channel is a multiset, so equal messages in it make one choice. */
export class Queues {
  readonly numbering = new Numbering<Queue>();
  /** By queue and message: the queue with it added. */
  private readonly extended = new TripleMap();

  constructor(private readonly fifo: boolean) {
    this.numberOf([]);
  }

  extend(queue: number, message: number): number {
    const known = this.extended.get(queue, message, 0);
    return known === ABSENT ? this.extended.add(queue, message, 0, this.withMessage(queue, message)) : known;
  }

  exits(queue: number): number[] {
    const entry = this.numbering.entries[queue];
    return (entry.exits ??= entry.messages.flatMap((message, index, messages) => {
      const mayLeave = index === 0 || (!this.fifo && message !== messages[index - 1]);
      return mayLeave ? [message, this.numberOf(messages.toSpliced(index, 1))] : [];
    }));
  }

  private withMessage(queue: number, message: number): number {
    const longer = [...this.numbering.entries[queue].messages, message];
    return this.numberOf(this.fifo ? longer : longer.sort((one, other) => one - other));
  }

  private numberOf(messages: number[]): number {
    return this.numbering.numberOf(messages.join(), () => ({ messages }));
  }
}
