import { BOTH_WAYS, degree, SENDS, type Network, type NetworkFacts } from '../model/network';
import type { Drawing } from '../model/scenario';
import { isConnected } from './distances';
import { networkOf } from './edges';
import { ringOrder } from './overlay';

/** Builds a network from its edges, which must be distinct and join different processes. */
export function buildDrawing({ ids, edges }: Drawing): { network: Network; facts: NetworkFacts } {
  const n = ids.length;
  const m = edges.length;
  const network = networkOf(n, { kind: 'free' }, (join) => {
    for (const { from, to, oneWay } of edges) join(from, to, oneWay);
  });
  const connected = isConnected(network);
  const hasArcs = network.flow.some((way) => way !== BOTH_WAYS);
  const isCycle = connected && ids.every((_, position) => degree(network, position) === 2);
  const facts: NetworkFacts = {
    n,
    m,
    channels: network.flow.reduce((sum, way) => sum + (way & SENDS), 0),
    connected,
    hasArcs,
    ring: !isCycle || ringOrder(network) === undefined ? 'no' : hasArcs ? 'one-way' : 'two-way',
    tree: connected && !hasArcs && m === n - 1,
    complete: !hasArcs && m === (n * (n - 1)) / 2,
  };
  const kind = facts.ring !== 'no' ? 'ring' : facts.tree ? 'tree' : facts.complete ? 'complete' : 'free';
  return { network: { ...network, shape: { kind } }, facts };
}
