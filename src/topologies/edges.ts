import { BOTH_WAYS, RECEIVES, SENDS, type Network, type Shape } from '../model/network';

/** Calls `join` for each link or arc between positions. It is called twice, and must say the same both times. */
export type Edges = (join: (from: number, to: number, oneWay?: boolean) => void) => void;

/** Ports are numbered in the order of the edges. */
export function networkOf(size: number, shape: Shape, edges: Edges): Network {
  const firstEnd = new Int32Array(size + 1);
  edges((from, to) => {
    firstEnd[from + 1]++;
    firstEnd[to + 1]++;
  });
  for (let position = 0; position < size; position++) firstEnd[position + 1] += firstEnd[position];

  const ends = firstEnd[size];
  const [peer, peerPort, flow] = [new Int32Array(ends), new Int32Array(ends), new Uint8Array(ends)];
  const portsTaken = new Int32Array(size);
  edges((from, to, oneWay) => {
    const fromPort = portsTaken[from]++;
    const toPort = portsTaken[to]++;
    const tail = firstEnd[from] + fromPort;
    const head = firstEnd[to] + toPort;
    peer[tail] = to;
    peer[head] = from;
    peerPort[tail] = toPort;
    peerPort[head] = fromPort;
    flow[tail] = oneWay ? SENDS : BOTH_WAYS;
    flow[head] = oneWay ? RECEIVES : BOTH_WAYS;
  });
  return { size, firstEnd, peer, peerPort, flow, shape };
}
