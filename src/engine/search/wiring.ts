import { farEnd, RECEIVES, type Network } from '../../model/network';

/**
 * Where things stand in a state of the search: a slot for each process, then one for each channel, by receiver and port,
 * and last one for what belongs to no process.
 */
export class Wiring {
  readonly size: number;
  readonly width: number;
  /** By position: the slot of its first incoming channel. One more entry marks the end. */
  readonly firstInbox: Int32Array;
  /** By slot. */
  readonly sender: Int32Array;
  readonly receiver: Int32Array;
  readonly port: Int32Array;
  /** By sending end. */
  readonly slotOf: Int32Array;
  /** The slots of all the channels. */
  readonly channels: number[] = [];

  constructor(readonly network: Network) {
    const { size, firstEnd, peer, flow } = network;
    this.size = size;
    this.firstInbox = new Int32Array(size + 1);
    this.sender = new Int32Array(size + peer.length);
    this.receiver = new Int32Array(size + peer.length);
    this.port = new Int32Array(size + peer.length);
    this.slotOf = new Int32Array(peer.length);
    let slot = size;
    for (let position = 0; position < size; position++) {
      this.firstInbox[position] = slot;
      for (let end = firstEnd[position]; end < firstEnd[position + 1]; end++) {
        if (!(flow[end] & RECEIVES)) continue;
        this.sender[slot] = peer[end];
        this.channels.push(slot);
        this.receiver[slot] = position;
        this.port[slot] = end - firstEnd[position];
        this.slotOf[farEnd(network, end)] = slot++;
      }
    }
    this.firstInbox[size] = slot;
    this.width = slot + 1;
  }

  get commonSlot(): number {
    return this.width - 1;
  }
}
