import { BOTH_WAYS, NEXT, PREVIOUS, RECEIVES, SENDS, type Network } from '../model/network';

/** A ring in which `next` gives each position's successor. Every process has both ports, even in a ring of one. */
export function ringOf(size: number, next: (position: number) => number): Network {
  const firstEnd = new Int32Array(size + 1);
  const [peer, peerPort] = [new Int32Array(2 * size), new Int32Array(2 * size)];
  for (let position = 0; position < size; position++) {
    const successor = next(position);
    firstEnd[position + 1] = 2 * (position + 1);
    peer[2 * position + NEXT] = successor;
    peerPort[2 * position + NEXT] = PREVIOUS;
    peer[2 * successor + PREVIOUS] = position;
    peerPort[2 * successor + PREVIOUS] = NEXT;
  }
  return { size, firstEnd, peer, peerPort, flow: new Uint8Array(2 * size).fill(BOTH_WAYS), shape: { kind: 'ring' } };
}

/** The same ring, with messages passing towards `NEXT` only. */
export function oneWay(ring: Network): Network {
  const flow = new Uint8Array(ring.flow.length).fill(RECEIVES);
  for (let end = NEXT; end < flow.length; end += 2) flow[end] = SENDS;
  return { ...ring, flow };
}

/** Each process's ports are in the order of their peers' positions. */
export function completeOf(size: number): Network {
  const degree = size - 1;
  const firstEnd = new Int32Array(size + 1);
  const [peer, peerPort] = [new Int32Array(size * degree), new Int32Array(size * degree)];
  for (let position = 0, end = 0; position < size; firstEnd[++position] = end) {
    for (let port = 0; port < degree; port++, end++) {
      peer[end] = port < position ? port : port + 1;
      peerPort[end] = port < position ? position - 1 : position;
    }
  }
  const flow = new Uint8Array(peer.length).fill(BOTH_WAYS);
  return { size, firstEnd, peer, peerPort, flow, shape: { kind: 'complete' } };
}
