import type { Algorithm, Needs, Protocol, Tolerance } from '../model/algorithm';
import type { Bound } from '../model/bounds';
import type { Parameter, Word } from '../model/parameters';
import { listed } from '../model/wording';
import {
  AGGREGATES,
  aggregateSummary,
  ALGORITHMS,
  DELAYS,
  FILE,
  FUNCTIONS,
  METRICS,
  RESOURCE,
  STATEMENTS,
  TOPOLOGIES,
  type StatementWord,
} from './vocabulary';

/** A word as a reader looks it up. The command's list and the tables in the docs are both made of these. */
export interface Entry {
  name: string;
  usage: string;
  summary: string;
  details: Record<string, string>;
}

export const NETWORKS: Record<Needs['network'], string> = {
  ring: 'a ring',
  'two-way-ring': 'a two-way ring',
  tree: 'a tree',
  'spanning-tree': 'a connected network',
  connected: 'a connected network',
  'strongly-connected': 'a strongly connected network, arcs allowed',
  complete: 'a complete network',
};

const FAULTS: Record<Tolerance, string> = {
  crash: 'crashes',
  recovery: 'recoveries',
  loss: 'loss',
  partition: 'partitions',
};

export function catalogue(): Record<
  'algorithms' | 'topologies' | 'delays' | 'resources' | 'statements' | 'metrics' | 'functions',
  Entry[]
> {
  const plain = (name: string, summary: string, usage = name): Entry => ({ name, usage, summary, details: {} });
  return {
    algorithms: ALGORITHMS.map((algorithm) => algorithmEntry(algorithm)),
    topologies: [...TOPOLOGIES, FILE].map(wordEntry),
    delays: DELAYS.map(wordEntry),
    resources: [{ ...wordEntry(RESOURCE), usage: 'resource NAME(initial: …)' }],
    statements: Object.entries<StatementWord>(STATEMENTS).map(([name, { summary, example, fallback }]) => ({
      ...plain(name, summary, example),
      ...(fallback !== undefined && { details: { default: fallback } }),
    })),
    metrics: Object.entries(METRICS).map(([name, { summary }]) => plain(name, summary)),
    functions: [
      ...Object.entries(FUNCTIONS).map(([name, { summary }]) => plain(name, summary, `${name}(x)`)),
      ...AGGREGATES.map((name) => plain(name, aggregateSummary(name), `${name}(x)`)),
    ],
  };
}

/** With every parameter at its default. */
export function defaultProtocol(algorithm: Algorithm): Protocol {
  const defaults = Object.entries(algorithm.parameters).map(([name, { fallback }]) => [name, fallback]);
  return algorithm.protocol(Object.fromEntries(defaults));
}

export function wordEntry({ name, aliases, summary, parameters }: Word): Entry {
  const names = Object.keys(parameters);
  const details = Object.entries(parameters).map(([label, parameter]) => [label, describeParameter(parameter)]);
  if (aliases !== undefined) details.unshift(['also called', listed(aliases)]);
  return {
    name,
    usage: names.length === 0 ? name : `${name}(${names.join(', ')})`,
    summary,
    details: Object.fromEntries(details),
  };
}

export function algorithmEntry(algorithm: Algorithm, protocol = defaultProtocol(algorithm)): Entry {
  const entry = wordEntry(algorithm);
  const { needs, elects, winner, kinds, bounds, tolerates = [] } = protocol;
  const best = elects === 'min' ? 'the smallest' : 'the largest';
  const details: Entry['details'] = {
    ...entry.details,
    needs: NETWORKS[needs.network] + (needs.fifo === undefined ? '' : ', FIFO channels'),
    winner:
      typeof winner === 'object'
        ? 'the greatest resource factor'
        : { best: `${best} ID`, 'best-initiator': `${best} initiator`, any: 'any process' }[winner],
    tolerates: listed(tolerates.map((fault) => FAULTS[fault])) || 'no faults',
    kinds: kinds.join(', '),
  };
  for (const bound of bounds) {
    details[bound.metric] = (bound.metric in details ? `${details[bound.metric]}; ` : '') + describeBound(bound);
  }
  const source = algorithm.reconstructed ? ' It is reconstructed from abstracts and summaries.' : '';
  return { ...entry, summary: entry.summary + source, details };
}

export function describeParameter({ summary, domain, fallback }: Parameter): string {
  const choices = domain.type === 'choice' ? `: ${listed(domain.choices, 'or')}` : '';
  return summary + choices + (fallback === undefined ? '' : ` (default ${String(fallback)})`);
}

export function describeBound({ relation, formula, when }: Omit<Bound, 'value'>): string {
  return `${relation} ${formula}${when === undefined ? '' : ` (${when})`}`;
}
