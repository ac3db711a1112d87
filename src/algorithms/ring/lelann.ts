import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { NEXT } from '../../model/network';
import { LOWER_BOUND, TWO_LAPS } from './bounds';

type Token = { kind: 'tok'; id: number };

/** Only the best of the list of IDs matters, so that is all that an initiator keeps. */
type State = { best: number; done: boolean };

const rules = {
  stand: { when: 'start', then: 'best := id; send tok(id) to next', says: 'sends its ID round the ring' },
  relay: { when: 'tok(q), not an initiator', then: 'lose; pass it on', says: 'passes {message} on' },
  note: {
    when: 'tok(q), q ≠ id',
    then: 'best := better of best and q; pass it on',
    says: 'notes {message} and passes it on',
  },
  decide: { when: 'tok(id)', then: 'win if best = id, else lose; stop', says: 'gets {message} back and decides' },
  ignore: { when: 'tok(q), stopped', then: 'drop it', says: 'drops {message}: it has stopped' },
} satisfies Rules;

const protocol: Protocol<State, Token, keyof typeof rules> = {
  needs: { network: 'ring', fifo: 'a token that overtakes a better one can elect the wrong process, or none' },
  elects: 'min',
  winner: 'best-initiator',
  informsAll: false,
  kinds: ['tok'],
  bounds: [
    { metric: 'messages', relation: 'exactly', formula: 'k·n', value: ({ k, n }) => k * n },
    LOWER_BOUND,
    TWO_LAPS,
  ],
  rules,
  display: { badge: 'best' },

  init: ({ id }) => ({ best: id, done: false }),

  start(process) {
    process.rule('stand');
    process.send(NEXT, { kind: 'tok', id: process.id });
  },

  receive(process, token) {
    const { state } = process;
    if (!process.initiator) {
      process.rule('relay');
      process.lose();
      process.send(NEXT, token);
    } else if (state.done) {
      process.rule('ignore');
    } else if (token.id !== process.id) {
      process.rule('note');
      state.best = process.best(state.best, token.id);
      process.send(NEXT, token);
    } else {
      process.rule('decide');
      state.done = true;
      process.decide(state.best);
    }
  },
};

export const lelann = defineAlgorithm({
  name: 'lelann',
  title: 'LeLann',
  summary: "Every initiator's token goes all the way round, so each initiator sees all the others' IDs.",
  protocol: () => protocol,
});
