import { announcing } from '../algorithms/announce';
import { ALGORITHMS } from '../algorithms/catalogue';
import type { Election } from '../model/election';
import type { Network, NetworkFacts } from '../model/network';
import { lookUp, spell } from '../model/parameters';
import { Dice } from '../model/random';
import type { Scenario, TopologyChoice } from '../model/scenario';
import { TOPOLOGIES } from '../topologies/catalogue';
import { longestDistance } from '../topologies/distances';
import { buildDrawing } from '../topologies/drawn';
import { overlay } from '../topologies/overlay';
import { drawIds, drawWakeups } from './casting';

/** An election, and what else its result needs to say. */
export interface Setup {
  election: Election;
  /** As the scenario gave it, before the algorithm's overlay. */
  network: Network;
  facts: NetworkFacts;
  /** Of that network: infinite where it is not connected. */
  diameter(): number;
  names: { topology: string; algorithm: string; title: string };
}

/** Builds the network, and makes every choice that follows from the seed. */
export function setUp(scenario: Scenario): Setup {
  const { seed, delay, limit } = scenario;
  const { network, facts, name: topology } = buildTopology(scenario);
  const algorithm = lookUp(ALGORITHMS, scenario.algorithm);
  const plain = algorithm.protocol(scenario.algorithm.arguments);
  const protocol = scenario.announce ? announcing(plain) : plain;
  const used = overlay(network, protocol.needs.network);
  const ids = drawIds(scenario.ids, network.size, seed);

  const longest = once(() => facts.diameter ?? longestDistance(network));
  const election: Election = {
    protocol,
    network: used,
    diameter: protocol.needs.network === 'spanning-tree' ? once(() => longestDistance(used)) : longest,
    ids,
    wakeups: drawWakeups(scenario.initiators, ids, seed),
    preference: scenario.preference ?? protocol.elects,
    fifo: scenario.channels === 'fifo',
    delay,
    seed,
    limit,
  };
  const names = { topology, algorithm: spell(algorithm, scenario.algorithm.arguments), title: algorithm.title };
  return { election, network, facts, diameter: () => (facts.connected ? longest() : Infinity), names };
}

export function factsOf(topology: TopologyChoice): NetworkFacts {
  if (topology.source === 'drawn') return buildDrawing(topology.drawing).facts;
  return lookUp(TOPOLOGIES, topology.use).facts(topology.use.arguments);
}

function buildTopology({ topology, seed }: Scenario): { network: Network; facts: NetworkFacts; name: string } {
  if (topology.source === 'drawn') return { ...buildDrawing(topology.drawing), name: 'graph' };
  const word = lookUp(TOPOLOGIES, topology.use);
  const given = topology.use.arguments;
  return { network: word.build(given, new Dice(seed, 'topology')), facts: word.facts(given), name: spell(word, given) };
}

function once(compute: () => number): () => number {
  let value: number | undefined;
  return () => (value ??= compute());
}
