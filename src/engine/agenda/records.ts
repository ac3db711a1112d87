import { withRoom } from '../../model/growth';
import type { Message } from '../../model/process';
import { addressOf, HIGH_PORT, portIn, receiverIn } from '../address';
import type { Delivery } from './agenda';

const NO_MESSAGE: Message = { kind: '' };
/** A slot is four integers, of which the first two are its time. */
const INTEGER_BITS = 2;
const ADDRESS = 2;
const TICKET = 3;
/** Above any port, and small enough that a process and a port fit one double. */
const PORT_RANGE = 2 ** 26;

/** Numbered slots for messages in flight. A slot's numbers lie side by side, so that it costs one cache miss. */
export class Records {
  messages: Message[];
  private integers: Int32Array;
  private doubles: Float64Array;
  /** By slot, where its address cannot hold it. */
  private highPorts = new Int32Array(0);

  /** Memory that is never written costs nothing, so room for the `expected` slots spares copying at no price. */
  constructor(capacity: number, expected = 0) {
    this.messages = new Array<Message>(capacity).fill(NO_MESSAGE);
    this.integers = new Int32Array(Math.max(capacity, expected) << INTEGER_BITS);
    this.doubles = new Float64Array(this.integers.buffer);
  }

  get capacity(): number {
    return this.messages.length;
  }

  grow(capacity: number): void {
    // Setting `length` past 2²⁵ would turn the array into a hash table.
    this.messages = this.messages.concat(new Array<Message>(capacity - this.capacity));
    if (capacity << INTEGER_BITS <= this.integers.length) return;
    this.integers = withRoom(this.integers, capacity << INTEGER_BITS);
    this.doubles = new Float64Array(this.integers.buffer);
  }

  write(slot: number, time: number, receiver: number, port: number, ticket: number, message: Message): void {
    const { integers } = this;
    this.doubles[slot << 1] = time;
    integers[(slot << INTEGER_BITS) | ADDRESS] = addressOf(receiver, port);
    integers[(slot << INTEGER_BITS) | TICKET] = ticket;
    this.messages[slot] = message;
    if (port >= HIGH_PORT) this.keepHighPort(slot, port);
  }

  read(slot: number, delivery: Delivery): Message {
    delivery.time = this.time(slot);
    delivery.receiver = this.receiver(slot);
    delivery.port = this.port(slot);
    delivery.ticket = this.ticket(slot);
    return this.messages[slot];
  }

  copy(slot: number, target: number): void {
    this.write(target, this.time(slot), this.receiver(slot), this.port(slot), this.ticket(slot), this.messages[slot]);
  }

  time(slot: number): number {
    return this.doubles[slot << 1];
  }

  receiver(slot: number): number {
    return receiverIn(this.integers[(slot << INTEGER_BITS) | ADDRESS]);
  }

  port(slot: number): number {
    const port = portIn(this.integers[(slot << INTEGER_BITS) | ADDRESS]);
    return port === HIGH_PORT ? this.highPorts[slot] : port;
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

  private ticket(slot: number): number {
    return this.integers[(slot << INTEGER_BITS) | TICKET];
  }

  private keepHighPort(slot: number, port: number): void {
    if (slot >= this.highPorts.length) this.highPorts = withRoom(this.highPorts, this.capacity);
    this.highPorts[slot] = port;
  }

  private winsTie(slot: number, other: number): boolean {
    const gap = this.destination(slot) - this.destination(other);
    return (gap === 0 ? (this.ticket(slot) - this.ticket(other)) | 0 : gap) < 0;
  }
}
