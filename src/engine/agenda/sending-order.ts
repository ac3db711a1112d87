import type { Message } from '../../model/process';
import type { Agenda, Delivery } from './agenda';
import { Records } from './records';

/**
 * Delivers in the order of sending, whatever the clock says. It needs no sorting, and on a ring it serves one process
 * after another. It gives a run's true result only where each process hears one FIFO channel and nothing else.
 */
export class SendingOrder implements Agenda {
  readonly followsClock = false;
  private readonly records = new Records(16);
  /** The capacity, a power of two, less one. */
  private mask = this.records.capacity - 1;
  private head = 0;
  private count = 0;

  add(time: number, receiver: number, port: number, ticket: number, message: Message): void {
    if (this.count > this.mask) this.grow();
    this.records.write((this.head + this.count++) & this.mask, time, receiver, port, ticket, message);
  }

  next(delivery: Delivery): Message | undefined {
    return this.nextAtHand(delivery);
  }

  nextAtHand(delivery: Delivery): Message | undefined {
    if (this.count === 0) return undefined;
    const slot = this.head;
    this.count--;
    this.head = (slot + 1) & this.mask;
    return this.records.read(slot, delivery);
  }

  private grow(): void {
    const { capacity } = this.records;
    this.records.grow(2 * capacity);
    for (let slot = 0; slot < this.head; slot++) this.records.copy(slot, capacity + slot);
    this.mask = 2 * capacity - 1;
  }
}
