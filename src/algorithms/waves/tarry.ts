import type { Rules } from '../../model/algorithm';
import type { Process } from '../../model/process';
import type { InWave, Wave, WaveToken } from './wave';

/** The ports below `tried` have carried this wave's token out. */
type State = InWave & { parent: number | null; tried: number };

const rules = {
  begin: { when: 'start', then: 'wave := id; send tok(id) on a channel', says: 'sends out a token of its own' },
  join: {
    when: 'tok(q), q beats wave',
    then: 'lose; wave := q; parent := sender; go on as below',
    says: 'joins the walk of {message} and sends it on',
  },
  explore: {
    when: "tok(wave), an unused channel besides parent's",
    then: 'send it there',
    says: 'sends {message} on an unused channel',
  },
  retreat: {
    when: 'tok(wave), none unused, with a parent',
    then: 'send it to parent',
    says: 'returns {message} to its parent',
  },
  win: { when: 'tok(wave), none unused, with no parent', then: 'win', says: 'has sent its token everywhere and wins' },
} satisfies Rules;

function walk(process: Process<State, WaveToken, keyof typeof rules>, token: WaveToken): void {
  const { state } = process;
  if (state.tried === state.parent) state.tried++;
  if (state.tried < process.ports) {
    process.send(state.tried++, token);
  } else if (state.parent !== null) {
    process.rule('retreat');
    process.send(state.parent, token);
  } else {
    process.rule('win');
    process.win();
  }
}

export const tarry: Wave<State, keyof typeof rules> = {
  network: 'connected',
  cost: { formula: '2m', value: ({ m }) => 2 * m },
  rules,
  display: { arrow: 'parent' },

  init: () => ({ wave: null, parent: null, tried: 0 }),

  begin(process, token) {
    process.rule('begin');
    walk(process, token);
  },

  join(process, token, port) {
    process.rule('join');
    process.state.parent = port;
    process.state.tried = 0;
    walk(process, token);
  },

  proceed(process, token) {
    process.rule('explore');
    walk(process, token);
  },
};
