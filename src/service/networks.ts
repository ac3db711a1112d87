import type { CheckedTopology } from '../language/checks/topology';
import { lookUp } from '../model/parameters';
import type { NetworkFacts } from '../model/network';
import type { IdChoice } from '../model/scenario';
import { counted } from '../model/wording';
import { buildTopology } from '../topologies/build';
import { TOPOLOGIES } from '../topologies/catalogue';
import { longestDistance } from '../topologies/distances';

/** Processes times channels, which bounds the work of finding a diameter: a few milliseconds. */
const MOST_WORK = 2e6;

const diameters = new WeakMap<CheckedTopology, number>();

export function dependsOnSeed({ choice }: CheckedTopology): boolean {
  return choice.source === 'generated' && lookUp(TOPOLOGIES, choice.use).isRandom === true;
}

/** Nothing where the seed decides it, or where only a search of a large network could tell. */
export function diameterOf(topology: CheckedTopology): number | undefined {
  const { facts, choice } = topology;
  if (facts.diameter !== undefined) return facts.diameter;
  if (!facts.connected || dependsOnSeed(topology) || facts.n * facts.channels > MOST_WORK) return undefined;
  const diameter = diameters.get(topology) ?? longestDistance(buildTopology(choice, 0));
  diameters.set(topology, diameter);
  return diameter;
}

/** Nothing where the seed decides it. */
export function idAt(ids: IdChoice, n: number, position: number): number | undefined {
  if (Array.isArray(ids)) return ids[position];
  return { ascending: position + 1, descending: n - position, random: undefined, every: undefined }[ids];
}

export function describeSize({ n, m, channels }: NetworkFacts): string {
  const arcs = 2 * m - channels;
  const edges = [arcs < m || m === 0 ? [counted(m - arcs, 'link')] : [], arcs > 0 ? [counted(arcs, 'arc')] : []];
  return [counted(n, 'process', 'processes'), ...edges.flat()].join(', ');
}
