// A workload for each algorithm of the catalogue, sized by pilot runs to do a given amount of work.
import { ALGORITHMS } from '../../src/algorithms/catalogue';
import { runScenario } from '../../src/jobs/run';
import type { Algorithm, Needs, Protocol } from '../../src/model/algorithm';
import { spell, type Arguments } from '../../src/model/parameters';
import { scenarioOf } from './scenario-of';

/** A pilot does at least this share of the work. */
const PILOT_SHARE = 1 / 40;
/** A run stops at this many times its budget, should the pilots have misled. */
const MOST_OVERRUN = 8;
/** So many entries in a message's list count as one more message. */
const ENTRIES_A_MESSAGE = 32;
export const PERIOD = 10;
export const TICKS = 9;

const torus = (n: number): string => `torus(${Math.round(Math.sqrt(n))}, ${Math.round(Math.sqrt(n))})`;
const NETWORKS: Record<Needs['network'], (n: number) => string> = {
  ring: (n) => `ring(${n})`,
  'two-way-ring': (n) => `ring(${n})`,
  tree: (n) => `random-tree(${n})`,
  'spanning-tree': torus,
  connected: torus,
  'strongly-connected': torus,
  complete: (n) => `complete(${n})`,
};

/** An algorithm with its arguments. */
export interface Variant {
  name: string;
  protocol: Protocol;
}

/** Its defaults first, and then each other choice, each flag, and periodic elections. */
function variantsOf(algorithm: Algorithm): Variant[] {
  const parameters = Object.entries(algorithm.parameters);
  const defaults = Object.fromEntries(parameters.map(([name, { fallback }]) => [name, fallback]));
  const changes = parameters.flatMap(([name, { domain }]): Arguments[] => {
    if (domain.type === 'choice') return domain.choices.slice(1).map((choice) => ({ [name]: choice }));
    if (domain.type === 'flag') return [{ [name]: true }];
    return name === 'every' ? [{ every: PERIOD }] : [];
  });
  return [{}, ...changes].map((change) => {
    const given = { ...defaults, ...change };
    return { name: spell(algorithm, given), protocol: algorithm.protocol(given) };
  });
}

export const VARIANTS = ALGORITHMS.flatMap(variantsOf);
export const PLAIN_VARIANTS = ALGORITHMS.map((algorithm) => variantsOf(algorithm)[0]);

/** What the time of a run should be in proportion to. */
export function workOf({ protocol }: Variant, n: number, messages: number): number {
  return messages * (protocol.growingMessages ? 1 + n / ENTRIES_A_MESSAGE : 1);
}

export interface Workload {
  text: string;
  n: number;
  /** More than one where the largest network does too little work. */
  runs: number;
}

/** The most processes of a complete network and of any other, and whether many small runs may stand in for a larger one. */
const ANY_RUN = { complete: 3500, sparse: 6_000_000, mayRepeat: true };
const REPEATED_SIZE = 100;

export function workloadOf(variant: Variant, budget: number, statement = '', room = ANY_RUN): Workload {
  const { needs, periodic } = variant.protocol;
  const textOf = (n: number): string =>
    [
      `algorithm ${variant.name}; topology ${NETWORKS[needs.network](n)}; ids random; limit ${MOST_OVERRUN * budget}`,
      needs.lockStep && !statement.startsWith('delay') ? 'delay synchronous' : '',
      periodic ? `until ${TICKS * PERIOD}` : '',
      statement,
    ].join('\n');
  const pilot = (n: number) => ({ n, work: workOf(variant, n, runScenario(scenarioOf(textOf(n))).messages) });

  const largest = needs.network === 'complete' ? room.complete : room.sparse;
  // Squares, which a torus meets exactly.
  const pilots = [pilot(4), pilot(9)];
  for (let side = 4; pilots[1].work < budget * PILOT_SHARE && side ** 2 <= largest; side = Math.round(side * 1.4))
    pilots.splice(0, 2, pilots[1], pilot(side ** 2));
  const [before, last] = pilots;
  const power = Math.max(1, Math.log(last.work / before.work) / Math.log(last.n / before.n));
  const n = Math.round(last.n * (budget / last.work) ** (1 / power));
  if (n <= largest || !room.mayRepeat) return { text: textOf(Math.min(n, largest)), n: Math.min(n, largest), runs: 1 };
  return { text: textOf(REPEATED_SIZE), n: REPEATED_SIZE, runs: Math.ceil(budget / pilot(REPEATED_SIZE).work) };
}
