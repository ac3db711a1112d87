import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { harmonic } from '../../model/bounds';
import { NEXT } from '../../model/network';
import { TWO_LAPS } from './bounds';

type Token = { kind: 'tok'; id: number };

const rules = {
  stand: { when: 'start', then: 'send tok(id) to next', says: 'sends its ID round the ring' },
  win: { when: 'tok(id)', then: 'win', says: 'gets {message} back and wins' },
  drop: { when: 'tok(q), an initiator and id beats q', then: 'drop it', says: 'drops {message}: its own ID is better' },
  relay: { when: 'any other tok(q)', then: 'lose; pass it on', says: 'passes {message} on' },
} satisfies Rules;

const protocol: Protocol<object, Token, keyof typeof rules> = {
  needs: { network: 'ring' },
  elects: 'min',
  winner: 'best-initiator',
  informsAll: false,
  kinds: ['tok'],
  bounds: [
    { metric: 'messages', relation: 'at least', formula: 'n + k − 1', value: ({ n, k }) => n + k - 1 },
    {
      metric: 'messages',
      relation: 'on average',
      formula: 'n·Hₙ',
      when: 'all initiate, over all placements',
      value: ({ n, k }) => (k === n ? n * harmonic(n) : undefined),
    },
    {
      metric: 'messages',
      relation: 'at most',
      formula: 'n(n + 1)/2',
      when: 'all initiate',
      value: ({ n, k }) => (k === n ? (n * (n + 1)) / 2 : undefined),
    },
    {
      metric: 'messages',
      relation: 'at most',
      formula: 'k·n − k(k − 1)/2',
      when: 'some initiate',
      value: ({ n, k }) => (k < n ? k * n - (k * (k - 1)) / 2 : undefined),
    },
    TWO_LAPS,
  ],
  rules,

  init: () => ({}),

  start(process) {
    process.rule('stand');
    process.send(NEXT, { kind: 'tok', id: process.id });
  },

  receive(process, token) {
    if (token.id === process.id && process.initiator) {
      process.rule('win');
      process.win();
    } else if (process.initiator && process.beats(token.id)) {
      process.rule('drop');
    } else {
      process.rule('relay');
      process.lose();
      process.send(NEXT, token);
    }
  },
};

export const changRoberts = defineAlgorithm({
  name: 'chang-roberts',
  title: 'Chang-Roberts',
  summary: 'Tokens go round until they meet a better initiator, so only the best one comes back.',
  protocol: () => protocol,
});
