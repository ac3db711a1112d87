import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { NEXT } from '../../model/network';
import type { Process } from '../../model/process';

/** With no IDs, a token's owner knows it by its having made n hops. */
type Token = { kind: 'tok'; round: number; draw: number; hops: number; unique: boolean };

/**
 * `draw` is null for a process that is no candidate. On FIFO channels rounds that meet differ by at most one, so they are
 * counted modulo 3, which leaves a search finitely many states.
 */
type State = { round: number; draw: number | null };

const rules = {
  stand: { when: 'start', then: 'draw from 1..n; send tok(round, draw)', says: 'draws a number and sends it round' },
  win: { when: 'its own tok, still unique', then: 'win', says: 'gets its token back unmatched, and wins' },
  again: {
    when: 'its own tok, tied',
    then: 'next round: draw again',
    says: 'gets its token back tied, and draws again',
  },
  tie: { when: 'an equal tok', then: 'mark it tied; pass it on', says: 'has drawn the same, and marks the token tied' },
  drop: { when: 'an earlier or smaller tok', then: 'drop it', says: 'drops {message}: its own draw is better' },
  relay: { when: 'any other tok', then: 'lose; pass it on', says: 'passes {message} on' },
} satisfies Rules;

function stand(process: Process<State, Token>): void {
  const { state } = process;
  state.draw = process.roll(process.knows.size);
  state.round = (state.round + 1) % 3;
  process.nextRound();
  process.send(NEXT, { kind: 'tok', round: state.round, draw: state.draw, hops: 1, unique: true });
}

const protocol: Protocol<State, Token, keyof typeof rules> = {
  needs: {
    network: 'ring',
    anonymous: true,
    fifo: 'a token from a round long past can pass for a new one, which may elect nobody',
  },
  elects: 'max',
  winner: 'any',
  informsAll: false,
  hasRounds: true,
  kinds: ['tok'],
  bounds: [
    { metric: 'messages', relation: 'at most', formula: 'k·n·rounds', value: ({ n, k, rounds }) => k * n * rounds },
  ],
  rules,
  display: { badge: 'draw' },

  init: () => ({ round: 0, draw: null }),

  start(process) {
    process.rule('stand');
    stand(process);
  },

  receive(process, { round, draw, hops, unique }) {
    const { state } = process;
    if (hops === process.knows.size) {
      // Its own token comes back also to one that a later round has beaten meanwhile.
      if (state.draw === null) return process.rule('drop');
      process.rule(unique ? 'win' : 'again');
      return unique ? process.win() : stand(process);
    }
    const roundsAhead = ((round - state.round + 4) % 3) - 1;
    const lead = state.draw === null ? 1 : roundsAhead || draw - state.draw;
    if (lead < 0) return process.rule('drop');
    process.rule(lead === 0 ? 'tie' : 'relay');
    if (lead > 0) {
      state.draw = null;
      process.lose();
    }
    process.send(NEXT, { kind: 'tok', round, draw, hops: hops + 1, unique: unique && lead > 0 });
  },
};

export const itaiRodeh = defineAlgorithm({
  name: 'itai-rodeh',
  title: 'Itai-Rodeh',
  summary:
    'On an anonymous ring of known size, candidates draw from 1..n each round, and those tied for the greatest go on.',
  protocol: () => protocol,
});
