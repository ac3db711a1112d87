import type { Needs } from '../model/algorithm';
import { SENDS, type Network } from '../model/network';
import { Explorer } from './distances';
import { networkOf } from './edges';
import { completeOf, oneWay, ringOf } from './standard';

/**
 * The network with the ports that an algorithm counts on. It must be of the kind that the algorithm needs.
 * A generated ring or complete network has them already.
 */
export function overlay(network: Network, need: Needs['network'], isGenerated = false): Network {
  switch (need) {
    case 'ring':
      return oneWay(overlay(network, 'two-way-ring', isGenerated));
    case 'two-way-ring': {
      if (isGenerated && network.shape.kind === 'ring') return network;
      const successors = ringOrder(network);
      if (successors === undefined) throw new Error('The network is not a ring.');
      return ringOf(network.size, (position) => successors[position]);
    }
    case 'complete':
      return isGenerated && network.shape.kind === 'complete' ? network : completeOf(network.size);
    case 'spanning-tree':
      return spanningForest(network);
    default:
      return network;
  }
}

/**
 * Each position's successor in a connected network where all have two ports. The ring leaves the first position by its
 * first link, unless arcs point the other way; if they point both ways there is none.
 */
export function ringOrder({ size, peer, peerPort, flow }: Network): Int32Array | undefined {
  const successors = new Int32Array(size);
  const goesRound = (firstPort: number): boolean => {
    for (let step = 0, end = firstPort; step < size; step++) {
      if (!(flow[end] & SENDS)) return false;
      successors[end >> 1] = peer[end];
      end = 2 * peer[end] + 1 - peerPort[end];
    }
    return true;
  };
  return goesRound(0) || goesRound(1) ? successors : undefined;
}

function spanningForest(network: Network): Network {
  const explorer = new Explorer(network);
  return networkOf(network.size, network.shape, (join) =>
    explorer.eachComponent(() => {
      for (const child of explorer.reached.subarray(1)) join(explorer.parent[child], child);
    }),
  );
}
