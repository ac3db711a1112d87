import { defineProtocol, NEXT } from 'election-lab';

// A token goes on only while it is the best that each process has seen.
export default defineProtocol<{ best: number }, { kind: 'token'; id: number }>({
  needs: { network: 'ring' },
  kinds: ['token'],
  init: ({ id }) => ({ best: id }),
  start: (process) => process.send(NEXT, { kind: 'token', id: process.id }),
  receive(process, token) {
    if (token.id === process.id) return process.win();
    if (process.prefers(process.state.best, token.id)) return;
    process.state.best = token.id;
    process.lose();
    process.send(NEXT, token);
  },
});
