import type { Rules } from '../../model/algorithm';
import type { Process } from '../../model/process';
import type { InWave, Wave, WaveToken } from './wave';

type State = InWave & { parent: number | null; heard: number };

const rules = {
  begin: { when: 'start', then: 'wave := id; send tok(id) to all neighbours', says: 'begins a wave of its own' },
  join: {
    when: 'tok(q), q beats wave',
    then: 'lose; wave := q; parent := sender; send tok(q) to the others',
    says: 'joins the wave of {message} and spreads it',
  },
  count: { when: 'tok(wave)', then: 'count it', says: 'counts {message}' },
  echo: {
    when: 'tok(wave) from all, with a parent',
    then: 'send tok(wave) to parent',
    says: 'has heard from all and echoes to its parent',
  },
  win: { when: 'tok(wave) from all, with no parent', then: 'win', says: 'has its wave back from all sides and wins' },
} satisfies Rules;

function echoIfComplete(process: Process<State, WaveToken, keyof typeof rules>, token: WaveToken): void {
  const { heard, parent } = process.state;
  if (heard !== process.ports) return;
  if (parent === null) {
    process.rule('win');
    process.win();
  } else {
    process.rule('echo');
    process.send(parent, token);
  }
}

export const echo: Wave<State, keyof typeof rules> = {
  network: 'connected',
  cost: { formula: '2m', value: ({ m }) => 2 * m },
  rules,
  display: { arrow: 'parent' },

  init: () => ({ wave: null, parent: null, heard: 0 }),

  begin(process, token) {
    process.rule('begin');
    process.broadcast(token);
    echoIfComplete(process, token);
  },

  join(process, token, port) {
    process.rule('join');
    process.state.parent = port;
    process.state.heard = 1;
    process.broadcast(token, port);
    echoIfComplete(process, token);
  },

  proceed(process, token) {
    process.rule('count');
    process.state.heard++;
    echoIfComplete(process, token);
  },
};
