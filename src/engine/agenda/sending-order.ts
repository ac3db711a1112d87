import type { Message } from '../../model/process';
import type { Agenda, Delivery } from './agenda';
import { Records } from './records';

/**
 * Delivers in the order of sending, whatever the clock says. It needs no sorting and sweeps through memory in order,
 * but it gives the run's true result only where each process hears a single FIFO channel and nothing else happens.
 */
export class SendingOrder implements Agenda {
  private readonly records: Records;
  /** The capacity, a power of two, less one. */
  private mask: number;
  private head = 0;
  private count = 0;

  constructor(expected: number) {
    this.records = new Records(2 ** Math.ceil(Math.log2(expected + 1)));
    this.mask = this.records.capacity - 1;
  }

  add(time: number, receiver: number, port: number, ticket: number, message: Message): void {
    if (this.count > this.mask) this.grow();
    this.records.write((this.head + this.count++) & this.mask, time, receiver, port, ticket, message);
  }

  next(delivery: Delivery): boolean {
    if (this.count === 0) return false;
    this.records.read(this.head, delivery);
    // Starting afresh when empty keeps a lone token in one cache line.
    this.head = --this.count === 0 ? 0 : (this.head + 1) & this.mask;
    return true;
  }

  private grow(): void {
    const { capacity } = this.records;
    this.records.grow(2 * capacity);
    this.records.copyFront(this.head, capacity);
    this.mask = 2 * capacity - 1;
  }
}
