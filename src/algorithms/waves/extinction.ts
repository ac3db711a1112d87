import { defineAlgorithm, type Protocol } from '../../model/algorithm';
import { choice } from '../../model/parameters';
import { echo } from './echo';
import { ring } from './ring';
import { tarry } from './tarry';
import type { InWave, Wave, WaveToken } from './wave';

/** Makes an election of any centralised wave: every initiator begins one, and a better wave puts out a worse. */
function extinguish(wave: Wave): Protocol<InWave, WaveToken> {
  const { formula, value: cost } = wave.cost;
  return {
    needs: { network: wave.network },
    elects: 'min',
    winner: 'best-initiator',
    informsAll: false,
    kinds: ['tok'],
    bounds: [
      {
        metric: 'messages',
        relation: 'exactly',
        formula,
        when: 'one initiator',
        value: (run) => (run.k === 1 ? cost(run) : undefined),
      },
      { metric: 'messages', relation: 'at least', formula, value: (run) => (run.k > 1 ? cost(run) : undefined) },
      {
        metric: 'messages',
        relation: 'at most',
        formula: `${formula}·k`,
        value: (run) => (run.k > 1 ? cost(run) * run.k : undefined),
      },
    ],
    rules: {
      ...wave.rules,
      drop: { when: 'tok(q), wave beats q', then: 'drop it', says: 'drops {message}: it is in a better wave' },
    },
    display: { badge: 'wave', colour: 'wave', ...wave.display },

    init: wave.init,

    start(process) {
      process.state.wave = process.id;
      wave.begin(process, { kind: 'tok', wave: process.id });
    },

    receive(process, token, port) {
      const { state } = process;
      if (token.wave === state.wave) {
        wave.proceed(process, token, port);
      } else if (state.wave === null || process.prefers(token.wave, state.wave)) {
        state.wave = token.wave;
        process.lose();
        wave.join(process, token, port);
      } else {
        process.rule('drop');
      }
    },
  };
}

const WAVES = { echo, tarry, ring };

export const extinction = defineAlgorithm({
  name: 'extinction',
  title: 'Extinction',
  summary:
    'Every initiator begins a wave, and a process leaves its wave for any better one, so only the best finishes.',
  parameters: { wave: choice('the wave algorithm that each initiator begins', ['echo', 'tarry', 'ring']) },
  protocol: ({ wave }) => extinguish(WAVES[wave]),
});
