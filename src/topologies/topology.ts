import type { Network, NetworkFacts } from '../model/network';
import type { ArgumentsOf, Arguments, Parameters, Word } from '../model/parameters';
import type { Dice } from '../model/random';

export interface Topology extends Word {
  example: string;
  /** The seed decides the network. */
  isRandom?: boolean;
  /** Why no such network exists, if the arguments contradict each other. */
  objection?(given: Arguments): string | undefined;
  /** From the arguments alone, so that checking a scenario never builds its network. */
  facts(given: Arguments): NetworkFacts;
  build(given: Arguments, dice: Dice): Network;
}

interface TopologyDefinition<Declared extends Parameters> extends Word {
  example: string;
  isRandom?: boolean;
  parameters: Declared;
  objection?(given: ArgumentsOf<Declared>): string | undefined;
  facts(given: ArgumentsOf<Declared>): NetworkFacts;
  build(given: ArgumentsOf<Declared>, dice: Dice): Network;
}

export function defineTopology<Declared extends Parameters>(definition: TopologyDefinition<Declared>): Topology {
  return definition as Topology;
}

/** The facts of a connected network of two-way links. */
export function linked(n: number, m: number, known: { diameter?: number; ring?: boolean } = {}): NetworkFacts {
  return {
    n,
    m,
    channels: 2 * m,
    connected: true,
    hasArcs: false,
    ring: (known.ring ?? (n === 3 && m === 3)) ? 'two-way' : 'no',
    tree: m === n - 1,
    complete: m === (n * (n - 1)) / 2,
    diameter: known.diameter,
  };
}
