import { farEnd, RECEIVES, SENDS, type Network } from '../model/network';
import { draw } from '../model/random';

/** One direction of a link. Its ports tell parallel links apart. */
export interface Hop {
  from: number;
  fromPort: number;
  to: number;
  toPort: number;
}

/** An arc runs from `from` to `to`. */
export interface Link extends Hop {
  oneWay: boolean;
}

export function hopOf(network: Network, from: number, fromPort: number): Hop {
  const end = network.firstEnd[from] + fromPort;
  return { from, fromPort, to: network.peer[end], toPort: network.peerPort[end] };
}

export function linkCount(network: Network): number {
  return network.peer.length / 2;
}

/** Each link once or, where there are more than `most`, a repeatable sample of about that many. */
export function linksOf(network: Network, most = Infinity): Link[] {
  const share = most / linkCount(network);
  const links: Link[] = [];
  for (let process = 0; process < network.size; process++) {
    for (let end = network.firstEnd[process]; end < network.firstEnd[process + 1]; end++) {
      const flow = network.flow[end];
      const listedHere = flow === SENDS || (flow !== RECEIVES && end < farEnd(network, end));
      if (!listedHere || (share < 1 && draw(0, 0, end) >= share)) continue;
      links.push({ ...hopOf(network, process, end - network.firstEnd[process]), oneWay: flow === SENDS });
    }
  }
  return links;
}

export function neighbours(network: Network, process: number): Int32Array {
  return network.peer.subarray(network.firstEnd[process], network.firstEnd[process + 1]);
}

/** By process: the fewest links from `source` whatever their direction, or −1 where none leads there. */
export function hopsFrom(network: Network, source: number): Int32Array {
  const hops = new Int32Array(network.size).fill(-1);
  hops[source] = 0;
  const queue = [source];
  for (const process of queue) {
    for (const peer of neighbours(network, process)) {
      if (hops[peer] >= 0) continue;
      hops[peer] = hops[process] + 1;
      queue.push(peer);
    }
  }
  return hops;
}

/** The first index of the largest value. */
export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** The distances from both ends of a long shortest path: in a tree, the longest. */
export function hopsFromExtremes(network: Network): [Int32Array, Int32Array] {
  const first = hopsFrom(network, indexOfLargest(hopsFrom(network, 0)));
  return [first, hopsFrom(network, indexOfLargest(first))];
}
