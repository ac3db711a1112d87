import type { Election } from '../model/election';
import type { Network } from '../model/network';
import type { Message } from '../model/process';
import { drawBits, fraction, laneKey, streamKey } from '../model/random';
import { addressOf, HIGH_PORT, portIn, receiverIn } from './address';
import type { Agenda } from './agenda/agenda';
import type { Timeline } from './timeline';
import type { Traffic } from './traffic';

/**
 * All that a send needs of its channel lies side by side, after the time of its latest arrival. Four channels fit one
 * line of the processor's cache, and on a large network a step costs about as much as the lines that it reads.
 */
const INTEGER_BITS = 2;
const SENT = 2;
const ADDRESS = 3;
/** The usual allocators begin a large block 16 bytes into a line, so this many bytes on is the start of the next. */
const LEAD = 48;
const ADDRESSED_TOGETHER = 16;
/** With no more ends than this for each process, nearly all will be used. */
const SPARSE = 8;

/** May doom a message, or end its sender's step by throwing. */
export interface SendMinder {
  beforeSend(end: number, ticket: number, message: Message): void;
  afterSend(message: Message): void;
}

/** The parts of a run that a send concerns. */
export interface Post {
  readonly timeline: Timeline;
  readonly traffic: Traffic;
  readonly agenda: Agenda;
  readonly sendMinder: SendMinder | undefined;
}

/** Puts messages on their way. A delay depends only on the seed, the channel and the message's number on it. */
export class Channels {
  private readonly integers: Int32Array;
  private readonly doubles: Float64Array;
  private readonly network: Network;
  private readonly key: number;
  private readonly fifo: boolean;
  private readonly isUniform: boolean;
  private readonly isExponential: boolean;
  private readonly least: number;
  private readonly spread: number;
  private ticket = 0;

  /** It takes over the memory of `spare`, which must be of the same network and not be used again. */
  constructor(
    { network, delay, seed, fifo }: Election,
    private readonly post: Post,
    spare?: Channels,
  ) {
    this.integers =
      spare?.integers.fill(0) ??
      new Int32Array(new ArrayBuffer(LEAD + 4 * (network.peer.length << INTEGER_BITS)), LEAD);
    this.doubles = spare?.doubles ?? new Float64Array(this.integers.buffer, LEAD);
    this.network = network;
    // A page that is read before it is written costs the system two faults.
    if (network.peer.length <= SPARSE * network.size) this.address(0, network.peer.length);
    this.key = streamKey(seed, 'delays');
    this.fifo = fifo;
    this.isUniform = delay.model === 'uniform' || delay.model === 'constant';
    this.isExponential = delay.model === 'exponential';
    this.least = delay.model === 'uniform' ? delay.low : delay.model === 'constant' ? delay.delay : 0;
    this.spread = delay.model === 'uniform' ? delay.high - delay.low : delay.model === 'exponential' ? delay.mean : 0;
  }

  /** One long function, which V8 compiles once with all that it calls, and not piecemeal into each handler. */
  transmit(first: number, last: number, except: number, message: Message): void {
    const { integers, doubles } = this;
    const { timeline, traffic, agenda, sendMinder } = this.post;
    const { observer, now } = timeline;
    let kind = -1;
    for (let end = first; end < last; end++) {
      if (end === except) continue;
      const { ticket } = this;
      if (sendMinder !== undefined) sendMinder.beforeSend(end, ticket, message);
      if (kind < 0) kind = traffic.kindOf(message);
      traffic.countSent(kind, message);

      const at = end << INTEGER_BITS;
      const chance = fraction(drawBits(laneKey(this.key, end), integers[at | SENT]++));
      let time: number;
      if (this.isUniform === true) time = now + (this.least + this.spread * chance);
      else if (this.isExponential) time = now - this.spread * Math.log(chance);
      else time = Math.floor(now) + 1;
      if (this.fifo === true) doubles[at >> 1] = time = Math.max(time, doubles[at >> 1]);

      const address = integers[at | ADDRESS] || this.addressNear(end);
      const port = portIn(address);
      agenda.add(time, receiverIn(address), port === HIGH_PORT ? this.network.peerPort[end] : port, ticket, message);
      this.ticket = (ticket + 1) | 0;
      if (observer !== undefined) observer.sent(end, message);
      if (sendMinder !== undefined) sendMinder.afterSend(message);
    }
  }

  /** How many messages have left by this end. */
  sentOn(end: number): number {
    return this.integers[(end << INTEGER_BITS) | SENT];
  }

  /** On demand, since many algorithms leave most channels of a complete network unused. */
  private addressNear(wanted: number): number {
    const first = wanted & -ADDRESSED_TOGETHER;
    this.address(first, Math.min(first + ADDRESSED_TOGETHER, this.network.peer.length));
    return this.integers[(wanted << INTEGER_BITS) | ADDRESS];
  }

  private address(first: number, last: number): void {
    const { integers } = this;
    const { peer, peerPort } = this.network;
    for (let end = first; end < last; end++)
      integers[(end << INTEGER_BITS) | ADDRESS] = addressOf(peer[end], peerPort[end]);
  }
}
