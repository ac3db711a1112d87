import * as vocabulary from '../language/vocabulary';
import type { Metric } from '../model/metrics';
import { whole, type Word } from '../model/parameters';

const { STATEMENTS, normalise } = vocabulary;

export type Role =
  | 'statement'
  | 'connective'
  | 'topology'
  | 'algorithm'
  | 'delay'
  | 'choice'
  | 'violation'
  | 'parameter'
  | 'function'
  | 'metric'
  | 'kind'
  | 'resource'
  | 'variable';

/** A word in one of its roles. */
export interface Term {
  name: string;
  role: Role;
  summary?: string;
  /** Present where brackets may follow it. */
  word?: Word;
}

export function isCalled({ name, word }: Term, written: string): boolean {
  const typed = normalise(written);
  return normalise(name) === typed || word?.aliases?.includes(typed) === true;
}

export function termsOf(role: Role, words: readonly Word[]): Term[] {
  return words.map((word) => ({ name: word.name, role, summary: word.summary, word }));
}

export function plainTerms(role: Role, names: readonly string[]): Term[] {
  return names.map((name) => ({ name, role }));
}

function functionOf(name: string, summary: string, parameter = 'x', meaning = 'a number'): Term {
  return { name, role: 'function', summary, word: { name, summary, parameters: { [parameter]: whole(meaning, 0) } } };
}

export const STATEMENT_TERMS = Object.entries(STATEMENTS).map(([name, { summary }]): Term => ({
  name,
  role: 'statement',
  summary,
}));
export const SCENARIO_TERM: Term = {
  name: vocabulary.SCENARIO,
  role: 'statement',
  summary: vocabulary.SCENARIO_SUMMARY,
};
export const VARIABLE_STATEMENT_TERMS = STATEMENT_TERMS.filter(({ name }) =>
  vocabulary.VARIABLE_STATEMENTS.includes(name),
);

export const TOPOLOGY_TERMS: Term[] = [
  ...termsOf('topology', [...vocabulary.TOPOLOGIES, vocabulary.FILE]),
  { name: vocabulary.GRAPH, role: 'topology', summary: vocabulary.GRAPH_SUMMARY },
];
export const ALGORITHM_TERMS = termsOf('algorithm', vocabulary.ALGORITHMS);
export const DELAY_TERMS = termsOf('delay', vocabulary.DELAYS);
export const LEVEL_TERMS = termsOf('delay', [vocabulary.LEVEL_RANGE]);
export const VIOLATION_TERMS = plainTerms('violation', vocabulary.VIOLATION_KINDS);
export const FLAG_TERMS = plainTerms('choice', vocabulary.FLAG_WORDS);

const METRICS: Readonly<Record<string, Metric>> = vocabulary.METRICS;
export const METRIC_TERMS = Object.entries(METRICS).map(([name, { summary }]): Term => ({
  name,
  role: 'metric',
  summary,
}));
export const INPUT_TERMS = METRIC_TERMS.filter(({ name }) => METRICS[name].ofInput);
/** The metrics that any number may use, once the topology is known. */
export const SIZE_TERMS = METRIC_TERMS.filter(({ name }) => name === 'n' || name === 'm');

export const FUNCTION_TERMS = Object.entries(vocabulary.FUNCTIONS).map(([name, { summary }]) =>
  functionOf(name, summary),
);
export const AGGREGATE_TERMS = vocabulary.AGGREGATES.map((name) =>
  functionOf(name, vocabulary.aggregateSummary(name), 'x', 'a metric, or an expression in metrics'),
);
export const POSITION_TERM = functionOf(vocabulary.POSITION, 'the process at this place', 'place', 'from 1 to n');
export const RANDOM_TERM = functionOf('random', 'some processes, chosen by the seed', 'k', 'how many');
