import { defineProtocol, NEXT } from 'election-lab';

/** The variables of one process. They must be plain data: numbers, strings, lists and objects. */
type State = {
  /** The best ID that it has seen. */
  best: number | null;
};

/** Every message has a `kind`. Once sent, it must not change. */
type Token = { kind: 'token'; id: number };

// An election on a one-way ring: a token goes on only while it is the best that each process has seen.
export default defineProtocol<State, Token>({
  needs: { network: 'ring' },
  kinds: ['token'],
  display: { badge: 'best', colour: 'best' },

  init: () => ({ best: null }),

  start(process) {
    process.state.best = process.id;
    process.send(NEXT, { kind: 'token', id: process.id });
  },

  receive(process, token) {
    const { state } = process;
    if (token.id === process.id) {
      process.win();
    } else if (state.best === null || process.prefers(token.id, state.best)) {
      state.best = token.id;
      process.lose();
      process.send(NEXT, token);
    }
  },
});
