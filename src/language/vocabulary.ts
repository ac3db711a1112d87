import { FILE_FORMATS } from '../model/imported';
import { choice, filePath, flag, nonNegative, optional, positive, type Word } from '../model/parameters';

export { ALGORITHMS } from '../algorithms/catalogue';
export { AGGREGATES, FUNCTIONS } from '../model/expression';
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
    example: 'uniform(0, 1)',
    parameters: { low: nonNegative('the shortest delay'), high: positive('the longest delay') },
  },
  {
    name: 'constant',
    summary: 'Every message takes the same time.',
    example: 'constant(1)',
    parameters: { d: positive('the delay') },
  },
  {
    name: 'exponential',
    summary: 'Mostly short delays, with no longest one.',
    example: 'exponential(1)',
    parameters: { mean: positive('the mean delay') },
  },
  { name: 'synchronous', summary: 'Lock-step rounds of length 1.', parameters: {} },
];

/** Stands among the topologies. */
export const FILE = {
  name: 'file',
  summary: 'The network in a GraphML, GML, DOT, CSV or plain text file.',
  parameters: {
    path: filePath('the name of the file in double quotes, relative to the scenario'),
    format: optional(choice('its layout, where its extension does not tell', FILE_FORMATS)),
    directed: optional(flag('whether its edges are one-way arcs, whatever the file says')),
    part: choice('which of its components to keep', ['all', 'largest']),
  },
} satisfies Word;

export const RESOURCE = {
  name: 'resource',
  summary: 'Something that each process has a level of. Levels stop at 0.',
  parameters: {
    initial: nonNegative('the level at time 0, as a number, a list by position, or `uniform(low, high)`'),
    weight: optional(nonNegative('its weight in the resource factor'), 1),
    drain: optional(nonNegative('what a live process uses in a unit of time'), 0),
    leading: optional(nonNegative('what a leader uses besides, in a unit of time'), 0),
    sending: optional(nonNegative('what a message costs its sender'), 0),
    vital: flag('the process dies when the level reaches 0'),
  },
} satisfies Word;

export const LEVEL_RANGE: Word = {
  name: 'uniform',
  summary: 'Any level between the two is equally likely.',
  example: 'uniform(10, 100)',
  parameters: { low: nonNegative('the lowest level'), high: nonNegative('the highest level') },
};

export const STATEMENTS = {
  topology: {
    summary: 'The network: generated, drawn with `graph { }`, or read with `file(…)`.',
    example: 'topology ring(8)',
    words: ['graph'],
  },
  algorithm: {
    summary: 'The election to run: a built-in one, or a module of your own in quotes.',
    example: 'algorithm chang-roberts',
  },
  ids: {
    summary: 'The IDs by position: 1 to n in some order, in `every` order, or a list.',
    example: 'ids [3, 7, 1, 5, 2]',
    fallback: 'ascending',
    words: ['ascending', 'descending', 'random', 'every'],
  },
  initiators: {
    summary: 'Who starts of its own accord, and when. `every` tries each non-empty set.',
    example: 'initiators 7, 5 at 2.5',
    fallback: 'all',
    words: ['all', 'random', 'every'],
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
  limit: {
    summary: 'The most events in a run, or states in a search.',
    example: 'limit 1e9',
    fallback: '2e8 events, 2e7 states',
  },
  crash: {
    summary: 'Processes die: from the start, `at` a time, or `after` some sends.',
    example: 'crash 6 after 2 sends of coordinator',
    words: ['leader', 'all', 'random'],
    repeats: true,
  },
  recover: {
    summary: 'Dead processes restart with fresh state.',
    example: 'recover 7 at 30',
    words: ['all', 'random'],
    repeats: true,
  },
  partition: {
    summary: 'Cuts these processes off from the rest.',
    example: 'partition [1, 2, 3] at 5',
    words: ['random'],
    repeats: true,
  },
  heal: { summary: 'Ends all partitions.', example: 'heal at 20', repeats: true },
  loss: { summary: 'The chance that a message is lost.', example: 'loss 2%', fallback: '0' },
  detectors: {
    summary: "Who notices a leader's death, and how long after it.",
    example: 'detectors 3, 5 after 2',
    fallback: 'random(1) after 1, and none for a periodic election',
    words: ['all', 'random', 'none'],
  },
  resource: {
    summary: RESOURCE.summary,
    example: 'resource energy(initial: uniform(10, 100), drain: 0.1)',
    repeats: true,
  },
  until: { summary: 'No fault, loss, drain or tick begins after this time.', example: 'until 100' },
  vary: {
    summary: 'Runs the scenario for each value of a variable or a statement. Several multiply.',
    example: 'vary size in 10..25 step 5',
    repeats: true,
  },
  runs: { summary: 'How many seeds to run at each point, from `seed` up.', example: 'runs 50', fallback: '1' },
  plot: {
    summary: 'Plots a metric over what varies. Whatever else varies becomes the series.',
    example: 'plot messages by size',
    repeats: true,
  },
  schedules: {
    summary: 'Whether to search every order of delivery, or sample one.',
    example: 'schedules every',
    fallback: 'random',
    words: ['every', 'random'],
  },
  replay: {
    summary: "Follows a saved run's choices, with today's algorithm, as far as they apply.",
    example: 'replay "found.elect-trace"',
  },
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
export const SCENARIO_SUMMARY =
  'One of several scenarios in a file. The statements outside all blocks are their defaults.';
/** How the name of a user's module ends. */
export const MODULE_NAME = /\.[cm]?[jt]s$/i;
/** Opens a drawing. */
export const GRAPH = 'graph';
export const GRAPH_SUMMARY = 'A network drawn by its IDs: `1 -- 2` is a link, and `1 -> 2` a one-way arc.';
/** Words that stand between two values. */
export const CONNECTIVES = ['at', 'step', 'after', 'send', 'sends', 'of', 'in', 'by', 'within'] as const;
export const FLAG_WORDS = ['true', 'false'] as const;
/** Names a process by its place. */
export const POSITION = 'position';

/** The statements that `vary` can stand in for. Any other name after it is a variable. */
export const VARIABLE_STATEMENTS: readonly string[] = [
  'algorithm',
  'topology',
  'ids',
  'channels',
  'delay',
  'elect',
  'announce',
  'initiators',
  'detectors',
  'loss',
  'until',
  'seed',
];

/** Those whose values are words, so that square brackets after `vary … in` only group them. */
export const WORD_STATEMENTS: readonly string[] = ['algorithm', 'topology', 'delay', 'channels', 'elect'];

export function aggregateSummary(name: string): string {
  return `the ${name === 'mean' ? name : `${name}imum`} of x over the runs of one point`;
}

/** Built-in words ignore letter case, and `_` equals `-` in them. */
export function normalise(word: string): string {
  const lower = word.toLowerCase();
  // Every word passes here many times, and few have a `_`.
  return lower.includes('_') ? lower.replaceAll('_', '-') : lower;
}

export function isKeyword(word: string): word is Keyword {
  return Object.hasOwn(STATEMENTS, word);
}
