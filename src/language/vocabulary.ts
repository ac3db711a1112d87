import { nonNegative, positive, type Word } from '../model/parameters';

export { ALGORITHMS } from '../algorithms/catalogue';
export { FUNCTIONS } from '../model/expression';
export { METRICS } from '../model/metrics';
export { VIOLATION_KINDS } from '../model/result';
export { TOPOLOGIES } from '../topologies/catalogue';

export interface StatementWord {
  summary: string;
  example: string;
  /** What holds without the statement. Absent where it is required, or where nothing does. */
  fallback?: string;
  /** Built-in words that may follow it, besides those of a catalogue. */
  words?: readonly string[];
  /** Several add up, where otherwise a scenario's own replaces the default. */
  repeats?: true;
}

export const DELAYS: readonly Word[] = [
  {
    name: 'uniform',
    summary: 'Any delay between the two is equally likely.',
    parameters: { low: nonNegative('the shortest delay'), high: positive('the longest delay') },
  },
  { name: 'constant', summary: 'Every message takes the same time.', parameters: { d: positive('the delay') } },
  {
    name: 'exponential',
    summary: 'Mostly short delays, with no longest one.',
    parameters: { mean: positive('the mean delay') },
  },
  { name: 'synchronous', summary: 'Lock-step rounds of length 1.', parameters: {} },
];

export const STATEMENTS = {
  topology: {
    summary: 'The network: generated, or drawn with `graph { }`.',
    example: 'topology ring(8)',
    words: ['graph'],
  },
  algorithm: { summary: 'The election to run.', example: 'algorithm chang-roberts' },
  ids: {
    summary: 'The IDs by position: 1 to n in some order, or a list.',
    example: 'ids [3, 7, 1, 5, 2]',
    fallback: 'ascending',
    words: ['ascending', 'descending', 'random'],
  },
  initiators: {
    summary: 'Who starts of its own accord, and when.',
    example: 'initiators 7, 5 at 2.5',
    fallback: 'all',
    words: ['all', 'random'],
  },
  elect: {
    summary: 'Whether the smallest or the largest ID is the best.',
    example: 'elect max',
    fallback: "the algorithm's own",
    words: ['min', 'max'],
  },
  announce: {
    summary: 'The winner then tells everyone, unless all know already.',
    example: 'announce',
    fallback: 'off',
    words: ['on', 'off'],
  },
  channels: {
    summary: 'Whether a message may overtake another on one channel.',
    example: 'channels unordered',
    fallback: 'fifo',
    words: ['fifo', 'unordered'],
  },
  delay: { summary: 'How long a message takes.', example: 'delay exponential(2)', fallback: 'uniform(0, 1)' },
  seed: { summary: 'The whole number from which every random choice follows.', example: 'seed 42', fallback: '1' },
  limit: { summary: 'The most events that a run may take.', example: 'limit 1e9', fallback: '2e8' },
  let: { summary: 'Names a number, an expression or a list.', example: 'let size = 8', repeats: true },
  expect: {
    summary: 'What must hold of the run: a comparison, or that it has a violation.',
    example: 'expect messages <= 4 * n - 4',
    words: ['violation'],
    repeats: true,
  },
} as const satisfies Record<string, StatementWord>;

export type Keyword = keyof typeof STATEMENTS;

/** Opens a block. */
export const SCENARIO = 'scenario';
/** Words that stand between two values. */
export const CONNECTIVES = ['at', 'step'] as const;
export const FLAG_WORDS = ['true', 'false'] as const;
/** Names a process by its place. */
export const POSITION = 'position';

/** Words that the language keeps for features that it does not have yet, by where they would stand. */
export const RESERVED = {
  statement: [
    'crash',
    'recover',
    'partition',
    'heal',
    'loss',
    'detectors',
    'resource',
    'until',
    'vary',
    'runs',
    'plot',
    'schedules',
    'replay',
  ],
  topology: ['file'],
  algorithm: [
    'bully',
    'rf-bully',
    'garcia-molina',
    'kordafshari',
    'mamun',
    'election-commission',
    'frederickson-lynch',
    'rf-ring',
    'floodmax',
    'list-ring',
    'itai-rodeh',
  ],
  choice: ['every'],
  metric: ['delivered', 'words', 'dead', 'elections', 'leaderless', 'overlap'],
  function: ['mean', 'min', 'max'],
  connective: ['within'],
  violation: ['endless'],
} as const;

/** Built-in words ignore letter case, and `_` equals `-` in them. */
export function normalise(word: string): string {
  return word.toLowerCase().replaceAll('_', '-');
}

export function isKeyword(word: string): word is Keyword {
  return Object.hasOwn(STATEMENTS, word);
}
