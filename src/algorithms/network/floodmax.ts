import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { longestDelay } from '../../model/delay';
import type { Process } from '../../model/process';
import { DIAMETER, dOnEachChannel, tooSmallDiameter } from './known-diameter';

type Token = { kind: 'tok'; id: number };
type State = { best: number; round: number };

const rules = {
  flood: {
    when: 'start, or a round ends before round D',
    then: 'send tok(best) on every channel',
    says: 'sends the best ID it knows to all',
  },
  note: { when: 'tok(q)', then: 'best := better of best and q', says: 'notes {message}' },
  decide: {
    when: 'round D ends',
    then: 'win if best = id, else lose',
    says: 'has heard from the farthest process, and decides',
  },
} satisfies Rules;

export const floodmax = defineAlgorithm({
  name: 'floodmax',
  title: 'FloodMax',
  summary: 'For D synchronous rounds every process sends the best ID it knows to all its neighbours.',
  parameters: DIAMETER,
  protocol({ diameter }): Protocol<State, Token, keyof typeof rules> {
    function nextRound(process: Process<State, Token, keyof typeof rules>): void {
      const { state } = process;
      if (state.round === (diameter ?? process.knows.diameter)) {
        process.rule('decide');
        return process.decide(state.best);
      }
      process.rule('flood');
      process.nextRound();
      state.round++;
      process.broadcast({ kind: 'tok', id: state.best });
      process.setTimer('round', 1);
    }

    return {
      needs: { network: 'strongly-connected', lockStep: true },
      elects: 'max',
      winner: 'best',
      informsAll: true,
      hasRounds: true,
      kinds: ['tok'],
      bounds: [dOnEachChannel(diameter)],
      rules,
      display: { badge: 'best', colour: 'best' },
      caution({ network, delay, allStartTogether }) {
        const harm = 'the best ID may not reach everyone in D rounds';
        if (longestDelay(delay) > 1) return `floodmax assumes \`delay synchronous\`. With delays above 1, ${harm}.`;
        if (!allStartTogether) return `floodmax assumes that all start together. Otherwise ${harm}.`;
        return tooSmallDiameter(diameter, network);
      },

      init: ({ id }) => ({ best: id, round: 0 }),
      start: nextRound,
      timeout: nextRound,

      receive(process, token) {
        const { state } = process;
        process.rule('note');
        state.best = process.best(state.best, token.id);
        if (state.round === 0) nextRound(process);
      },
    };
  },
});
