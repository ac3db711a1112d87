import { BOTH_WAYS, SENDS, type Drawing, type EdgeList, type NetworkFacts } from '../model/network';
import { isConnected } from './distances';
import { networkOf } from './edges';
import { ringOrder } from './overlay';

/** Builds a network from its edges, which must be distinct and join different processes. */
export function buildDrawing(n: number, { from, to, oneWay }: EdgeList): Drawing {
  const m = from.length;
  const network = networkOf(n, { kind: 'free' }, (join) => {
    for (let edge = 0; edge < m; edge++) join(from[edge], to[edge], oneWay[edge] === 1);
  });
  const connected = isConnected(network);
  const hasArcs = network.flow.some((way) => way !== BOTH_WAYS);
  const isCycle = connected && network.firstEnd.every((end, position) => end === 2 * position);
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
