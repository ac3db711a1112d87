import { announcing } from '../algorithms/announce';
import type { Protocol } from '../model/algorithm';
import { HELPER_ID, type Election, type Wakeup } from '../model/election';
import type { FaultPlan } from '../model/faults';
import { spellFile } from '../model/imported';
import type { Network, NetworkFacts } from '../model/network';
import { lookUp, spell } from '../model/parameters';
import { metricsAskedOf, type Scenario, type TopologyChoice } from '../model/scenario';
import { buildTopology } from '../topologies/build';
import { TOPOLOGIES } from '../topologies/catalogue';
import { longestDistance } from '../topologies/distances';
import { overlay } from '../topologies/overlay';
import { completeOf } from '../topologies/standard';
import { algorithmOf } from './algorithm-of';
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
}

interface Ground extends Pick<Setup, 'network' | 'diameter'> {
  seed: number;
  used: Network;
  usedDiameter(): number;
}

interface Parts {
  faults: FaultPlan;
  wakeups: Wakeup[];
  k: number;
}

/**
 * Makes the runs of a scenario, and keeps what they share. They are numbered by placement of the IDs, then by set of
 * initiators, then by seed.
 */
export class Preparation {
  readonly protocol: Protocol;
  readonly facts: NetworkFacts;
  readonly names: { topology: string; algorithm: string; title: string };
  /** Whether the seed decides the network. */
  readonly hasRandomNetwork: boolean;
  readonly runs: number;
  private readonly labels: string[] | undefined;
  private readonly initiatorSets: number;
  private readonly countsWords: boolean;
  /** Whether the faults and the initiators are the same in every run. */
  private readonly hasFixedParts: boolean;
  private ground: Ground | undefined;
  private parts: Parts | undefined;

  constructor(readonly scenario: Scenario) {
    const { topology, faults, initiators, everyInitiatorSet } = scenario;
    const algorithm = algorithmOf(scenario.algorithm);
    const plain = algorithm.protocol(scenario.algorithm.arguments);
    this.protocol = scenario.announce ? announcing(plain) : plain;
    this.facts = factsOf(topology);
    this.names = {
      topology: spellTopology(topology),
      algorithm: spell(algorithm, scenario.algorithm.arguments),
      title: algorithm.title,
    };
    this.labels = topology.source === 'file' ? (topology.drawing.labels ?? topology.drawing.names) : undefined;
    this.hasRandomNetwork = topology.source === 'generated' && lookUp(TOPOLOGIES, topology.use).isRandom === true;
    this.countsWords = metricsAskedOf(scenario).includes('words');
    const isPlain =
      faults.timed.length + faults.onSend.length + faults.resources.length === 0 &&
      faults.detection?.who.pick !== 'named';
    this.hasFixedParts = isPlain && initiators[0].who.pick === 'all' && !everyInitiatorSet;

    const { n } = this.facts;
    this.initiatorSets = everyInitiatorSet ? Math.max(1, 2 ** (n - this.deadAtStart()) - 1) : 1;
    this.runs = scenario.runs * this.initiatorSets;
    for (let factor = 2; scenario.ids === 'every' && factor <= n; factor++) this.runs *= factor;
  }

  /** Makes every choice that follows from the run's number and seed. */
  setUp(run = 0): Setup {
    const { scenario, protocol, facts } = this;
    const seed = this.seedOf(run);
    const enumerated = Math.floor(run / scenario.runs);
    const ids = drawIds(scenario.ids, facts.n, seed, Math.floor(enumerated / this.initiatorSets));
    const { network, used, usedDiameter, diameter } = this.groundFor(seed);
    const { faults, wakeups, k } = this.parts ?? this.cast(ids, seed, (enumerated % this.initiatorSets) + 1);
    const election: Election = {
      protocol,
      network: used,
      diameter: usedDiameter,
      ids: protocol.helper === undefined ? ids : [...ids, HELPER_ID],
      labels: this.labels,
      wakeups,
      preference: scenario.preference ?? protocol.elects,
      fifo: scenario.channels === 'fifo',
      delay: scenario.delay,
      faults,
      script: scenario.script,
      distrusted: scenario.algorithm.module !== undefined,
      countsWords: this.countsWords,
      seed,
      limit: scenario.limit,
    };
    return { election, network, facts, k, diameter };
  }

  private seedOf(run: number): number {
    const seed = this.scenario.seed + (run % this.scenario.runs);
    return seed <= Number.MAX_SAFE_INTEGER
      ? seed
      : (run % this.scenario.runs) - (Number.MAX_SAFE_INTEGER - this.scenario.seed) - 1;
  }

  private deadAtStart(): number {
    const { scenario, protocol, facts } = this;
    const casting = new Casting(scenario, drawIds(scenario.ids, facts.n, scenario.seed, 0), scenario.seed);
    return casting.faults(protocol, scenario.preference ?? protocol.elects).deadAtStart.length;
  }

  private cast(ids: number[], seed: number, initiatorSet: number): Parts {
    const { scenario, protocol } = this;
    const casting = new Casting(scenario, ids, seed);
    const faults = casting.faults(protocol, scenario.preference ?? protocol.elects);
    const wakeups = protocol.periodic === undefined ? casting.wakeups(faults.deadAtStart, initiatorSet) : [];
    const live = ids.length - faults.deadAtStart.length;
    const k =
      protocol.periodic === undefined ? wakeups.reduce((sum, { processes }) => sum + processes.length, 0) : live;
    if (this.hasFixedParts) this.parts = { faults, wakeups, k };
    return { faults, wakeups, k };
  }

  private groundFor(seed: number): Ground {
    if (this.ground !== undefined && (!this.hasRandomNetwork || this.ground.seed === seed)) return this.ground;
    const { protocol, facts } = this;
    const network = buildTopology(this.scenario.topology, seed);
    const used =
      protocol.helper === undefined
        ? overlay(network, protocol.needs.network, this.scenario.topology.source === 'generated')
        : completeOf(network.size + 1);
    const longest = once(() => facts.diameter ?? longestDistance(network));
    const usedDiameter = protocol.needs.network === 'spanning-tree' ? once(() => longestDistance(used)) : longest;
    this.ground = { seed, network, used, usedDiameter, diameter: () => (facts.connected ? longest() : Infinity) };
    return this.ground;
  }
}

export function setUp(scenario: Scenario): Setup {
  return new Preparation(scenario).setUp();
}

export function factsOf(topology: TopologyChoice): NetworkFacts {
  if (topology.source !== 'generated') return topology.drawing.facts;
  return lookUp(TOPOLOGIES, topology.use).facts(topology.use.arguments);
}

function spellTopology(topology: TopologyChoice): string {
  if (topology.source === 'file') return spellFile(topology);
  return topology.source === 'drawn' ? 'graph' : spell(lookUp(TOPOLOGIES, topology.use), topology.use.arguments);
}

function once(compute: () => number): () => number {
  let value: number | undefined;
  return () => (value ??= compute());
}
