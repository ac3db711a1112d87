import { announcing } from '../algorithms/announce';
import { ALGORITHMS } from '../algorithms/catalogue';
import { HELPER_ID, type Election } from '../model/election';
import { metricsIn } from '../model/expression';
import type { Network, NetworkFacts } from '../model/network';
import { lookUp, spell } from '../model/parameters';
import { Dice } from '../model/random';
import type { Scenario, TopologyChoice } from '../model/scenario';
import { TOPOLOGIES } from '../topologies/catalogue';
import { longestDistance } from '../topologies/distances';
import { buildDrawing } from '../topologies/drawn';
import { overlay } from '../topologies/overlay';
import { completeOf } from '../topologies/standard';
import { Casting, drawIds } from './casting';

/** An election, and what else its result needs to say. */
export interface Setup {
  election: Election;
  /** As the scenario gave it, before the algorithm's overlay. */
  network: Network;
  facts: NetworkFacts;
  /** The live initiators. */
  k: number;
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
  const used = protocol.helper === undefined ? overlay(network, protocol.needs.network) : completeOf(network.size + 1);
  const ids = drawIds(scenario.ids, network.size, seed);
  const casting = new Casting(scenario, ids);
  const preference = scenario.preference ?? protocol.elects;
  const faults = casting.faults(protocol, preference);
  const wakeups = protocol.periodic === undefined ? casting.wakeups(faults.deadAtStart) : [];
  const k =
    protocol.periodic === undefined
      ? wakeups.reduce((sum, { processes }) => sum + processes.length, 0)
      : ids.length - faults.deadAtStart.length;

  const longest = once(() => facts.diameter ?? longestDistance(network));
  const election: Election = {
    protocol,
    network: used,
    diameter: protocol.needs.network === 'spanning-tree' ? once(() => longestDistance(used)) : longest,
    ids: protocol.helper === undefined ? ids : [...ids, HELPER_ID],
    wakeups,
    preference,
    faults,
    countsWords: scenario.expectations.some(
      (each) => each.type === 'comparison' && [each.left, each.right].flatMap(metricsIn).includes('words'),
    ),
    fifo: scenario.channels === 'fifo',
    delay,
    seed,
    limit,
  };
  const names = { topology, algorithm: spell(algorithm, scenario.algorithm.arguments), title: algorithm.title };
  return { election, network, facts, k, diameter: () => (facts.connected ? longest() : Infinity), names };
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
