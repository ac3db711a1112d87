import type { Network } from '../model/network';
import { lookUp } from '../model/parameters';
import { Dice } from '../model/random';
import type { TopologyChoice } from '../model/scenario';
import { TOPOLOGIES } from './catalogue';

export function buildTopology(topology: TopologyChoice, seed: number): Network {
  if (topology.source !== 'generated') return topology.drawing.network;
  return lookUp(TOPOLOGIES, topology.use).build(topology.use.arguments, new Dice(seed, 'topology'));
}
