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
  private doubles = new Float64Array(0);
  private integers = new Int32Array(0);
  private messages: Message[] = [];

  constructor(capacity: number) {
    this.grow(capacity);
  }

  get capacity(): number {
    return this.messages.length;
  }

  grow(capacity: number): void {
    const integers = new Int32Array(capacity * INTEGERS);
    integers.set(this.integers);
    this.integers = integers;
    this.doubles = new Float64Array(integers.buffer);
    this.messages = this.messages.concat(new Array<Message>(capacity - this.capacity).fill(NO_MESSAGE));
  }

  write(slot: number, delivery: Delivery, message: Message): void {
    const { integers } = this;
    const at = slot * INTEGERS;
    this.doubles[at >> 1] = delivery.time;
    integers[at + RECEIVER] = delivery.receiver;
    integers[at + PORT] = delivery.port;
    integers[at + TICKET] = delivery.ticket;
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

  message(slot: number): Message {
    return this.messages[slot];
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
