import type { Rules } from '../../model/algorithm';
import { NEXT } from '../../model/network';
import type { InWave, Wave } from './wave';

const rules = {
  begin: { when: 'start', then: 'wave := id; send tok(id) to next', says: 'sends out a token of its own' },
  join: {
    when: 'tok(q), q beats wave',
    then: 'lose; wave := q; pass it on',
    says: 'joins the wave of {message} and passes it on',
  },
  win: { when: 'tok(wave)', then: 'win', says: 'gets {message} back and wins' },
} satisfies Rules;

export const ring: Wave<InWave, keyof typeof rules> = {
  network: 'ring',
  cost: { formula: 'n', value: ({ n }) => n },
  rules,
  display: {},

  init: () => ({ wave: null }),

  begin(process, token) {
    process.rule('begin');
    process.send(NEXT, token);
  },

  join(process, token) {
    process.rule('join');
    process.send(NEXT, token);
  },

  proceed(process) {
    process.rule('win');
    process.win();
  },
};
