import { Numbering } from './numbering';

export const EMPTY = 0;

interface Queue {
  messages: number[];
  /** By message: the queue with it added. */
  extended: Map<number, number>;
  /** Pairs of a message that may arrive next, and the queue without it. */
  exits?: number[];
}

/** The contents of channels, as numbers. An unordered channel is a multiset, so equal messages in it make one choice. */
export class Queues {
  readonly numbering = new Numbering<Queue>();

  constructor(private readonly fifo: boolean) {
    this.numberOf([]);
  }

  extend(queue: number, message: number): number {
    const { messages, extended } = this.numbering.entries[queue];
    let result = extended.get(message);
    if (result === undefined) {
      const longer = [...messages, message];
      result = this.numberOf(this.fifo ? longer : longer.sort((one, other) => one - other));
      extended.set(message, result);
    }
    return result;
  }

  exits(queue: number): number[] {
    const entry = this.numbering.entries[queue];
    return (entry.exits ??= entry.messages.flatMap((message, index, messages) => {
      const mayLeave = index === 0 || (!this.fifo && message !== messages[index - 1]);
      return mayLeave ? [message, this.numberOf(messages.toSpliced(index, 1))] : [];
    }));
  }

  private numberOf(messages: number[]): number {
    return this.numbering.numberOf(messages.join(), () => ({ messages, extended: new Map() }));
  }
}
