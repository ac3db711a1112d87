import { harmonic, type Bound } from '../../model/bounds';

/** One lap to wake every initiator, less a hop, and one for the best token. */
export const TWO_LAPS: Bound = { metric: 'time', relation: 'at most', formula: '2n − 1', value: ({ n }) => 2 * n - 1 };

export const TWO_N_A_ROUND: Bound = {
  metric: 'messages',
  relation: 'exactly',
  formula: '2n·rounds',
  value: ({ n, rounds }) => 2 * n * rounds,
};

/** At most half of the candidates survive a round, and the last one needs a round to find that out. */
export const HALVING_ROUNDS: Bound = {
  metric: 'rounds',
  relation: 'at most',
  formula: '⌊log₂ k⌋ + 1',
  value: ({ k }) => Math.floor(Math.log2(k)) + 1,
};

export const HALVING_MESSAGES: Bound = {
  metric: 'messages',
  relation: 'at most',
  formula: '2n(⌊log₂ k⌋ + 1)',
  value: ({ n, k }) => 2 * n * (Math.floor(Math.log2(k)) + 1),
};

/** Of every election on an asynchronous one-way FIFO ring of unknown size. */
export const LOWER_BOUND: Bound = {
  metric: 'messages',
  relation: 'on average at least',
  formula: 'n·Hₙ',
  when: 'all initiate, over all placements',
  value: ({ n, k }) => (k === n ? n * harmonic(n) : undefined),
};
