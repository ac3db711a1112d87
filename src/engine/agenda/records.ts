import { withRoom } from '../../model/growth';
import type { Message } from '../../model/process';
import type { Delivery } from './agenda';

const NO_MESSAGE: Message = { kind: '' };
const BYTES = 24;
const DOUBLES = BYTES / 8;
const INTEGERS = BYTES / 4;
const RECEIVER = 2;
const PORT = 3;
const TICKET = 4;
/** Above any port, and small enough that a process and a port fit one double. */
const PORT_RANGE = 2 ** 26;

/** Numbered slots for messages in flight. A slot's numbers lie side by side, so that it costs one cache miss. */
export class Records {
  private integers: Int32Array;
  private doubles: Float64Array;
  private messages: Message[];

  /** Memory that is never written costs nothing, so room for the `expected` slots spares copying at no price. */
  constructor(capacity: number, expected = 0) {
    this.integers = new Int32Array(Math.max(capacity, expected) * INTEGERS);
    this.doubles = new Float64Array(this.integers.buffer);
    this.messages = new Array<Message>(capacity).fill(NO_MESSAGE);
  }

  get capacity(): number {
    return this.messages.length;
  }

  grow(capacity: number): void {
    this.messages = this.messages.concat(new Array<Message>(capacity - this.capacity));
    if (capacity * INTEGERS <= this.integers.length) return;
    this.integers = withRoom(this.integers, capacity * INTEGERS);
    this.doubles = new Float64Array(this.integers.buffer);
  }

  write(slot: number, time: number, receiver: number, port: number, ticket: number, message: Message): void {
    const { integers } = this;
    const at = slot * INTEGERS;
    this.doubles[at >> 1] = time;
    integers[at + RECEIVER] = receiver;
    integers[at + PORT] = port;
    integers[at + TICKET] = ticket;
    this.messages[slot] = message;
  }

  read(slot: number, delivery: Delivery): Message {
    const { integers } = this;
    const at = slot * INTEGERS;
    delivery.time = this.doubles[at >> 1];
    delivery.receiver = integers[at + RECEIVER];
    delivery.port = integers[at + PORT];
    delivery.ticket = integers[at + TICKET];
    return this.messages[slot];
  }

  /** Copies the first `count` slots to `target` and those after it. */
  copyFront(count: number, target: number): void {
    this.integers.copyWithin(target * INTEGERS, 0, count * INTEGERS);
    for (let slot = 0; slot < count; slot++) this.messages[target + slot] = this.messages[slot];
  }

  time(slot: number): number {
    return this.doubles[slot * DOUBLES];
  }

  receiver(slot: number): number {
    return this.integers[slot * INTEGERS + RECEIVER];
  }

  port(slot: number): number {
    return this.integers[slot * INTEGERS + PORT];
  }

  /** Orders slots by receiver, then port. */
  destination(slot: number): number {
    return this.receiver(slot) * PORT_RANGE + this.port(slot);
  }

  /** The order of delivery: by time, receiver, port and order of sending. */
  before(slot: number, other: number): boolean {
    const gap = this.time(slot) - this.time(other);
    return gap === 0 ? this.winsTie(slot, other) : gap < 0;
  }

  private winsTie(slot: number, other: number): boolean {
    const gap = this.destination(slot) - this.destination(other);
    if (gap !== 0) return gap < 0;
    return ((this.integers[slot * INTEGERS + TICKET] - this.integers[other * INTEGERS + TICKET]) | 0) < 0;
  }
}
