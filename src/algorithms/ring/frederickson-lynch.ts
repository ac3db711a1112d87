import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { isLockStep } from '../../model/delay';
import { NEXT } from '../../model/network';

/** A token is slow once it has met an initiator. */
type Token = { kind: 'tok'; id: number; slow: boolean };

/** The best ID that it has seen. While its timer runs, that token is held here. */
type State = { best: number | null };

const rules = {
  stand: { when: 'start', then: 'best := id; send tok(id) to next', says: 'sends its ID round the ring' },
  win: { when: 'tok(id)', then: 'win', says: 'gets its token back and wins' },
  drop: { when: 'tok(q), best beats q', then: 'drop it', says: 'drops {message}: it has seen a better one' },
  relay: {
    when: 'a better tok(q) that has met no initiator',
    then: 'lose; best := q; pass it on',
    says: 'passes {message} on at once',
  },
  hold: {
    when: 'any other better tok(q)',
    then: 'lose; best := q; drop any held token; hold this one 2^q − 1 rounds',
    says: 'holds {message}, so that its hop takes 2^ID rounds',
  },
  release: { when: 'the hold is over', then: 'send tok(best) to next', says: 'lets the held token go on' },
} satisfies Rules;

const protocol: Protocol<State, Token, keyof typeof rules> = {
  needs: { network: 'ring', lockStep: true },
  elects: 'min',
  winner: 'best-initiator',
  informsAll: false,
  kinds: ['tok'],
  bounds: [
    {
      metric: 'messages',
      relation: 'at most',
      formula: '4n',
      when: 'the smallest wins',
      value: ({ n, preference }) => (preference === 'min' ? 4 * n : undefined),
    },
    {
      metric: 'messages',
      relation: 'at most',
      formula: 'k·n',
      when: 'the largest wins, whose token is the slowest',
      value: ({ n, k, preference }) => (preference === 'max' ? k * n : undefined),
    },
  ],
  rules,
  display: { badge: 'best' },
  caution: ({ delay }) =>
    isLockStep(delay)
      ? undefined
      : 'frederickson-lynch assumes `delay synchronous`. Without it the count of messages need not be linear.',

  init: () => ({ best: null }),

  start(process) {
    process.rule('stand');
    process.state.best = process.id;
    process.send(NEXT, { kind: 'tok', id: process.id, slow: false });
  },

  receive(process, token) {
    const { state } = process;
    if (state.best !== null && process.prefers(state.best, token.id)) return process.rule('drop');
    if (process.initiator && token.id === process.id) {
      process.rule('win');
      return process.win();
    }
    state.best = token.id;
    process.lose();
    if (token.slow || process.initiator) {
      process.rule('hold');
      process.setTimer('hold', 2 ** token.id - 1);
    } else {
      process.rule('relay');
      process.cancelTimer('hold');
      process.send(NEXT, token);
    }
  },

  timeout(process) {
    process.rule('release');
    process.send(NEXT, { kind: 'tok', id: process.state.best ?? process.id, slow: true });
  },
};

export const fredericksonLynch = defineAlgorithm({
  name: 'frederickson-lynch',
  title: 'Frederickson-Lynch',
  summary:
    'On a synchronous ring a token takes 2^ID rounds a hop, so the smallest overtakes the rest: few messages, much time.',
  protocol: () => protocol,
});
