import { defineProtocol, NEXT } from 'election-lab';

// It takes the last token that it passed on for the winner's. That is right unless one token overtakes another.
export default defineProtocol<object, { kind: 'token'; id: number }>({
  needs: { network: 'ring' },
  kinds: ['token'],
  init: () => ({}),
  start: (process) => process.send(NEXT, { kind: 'token', id: process.id }),
  receive(process, token) {
    if (token.id === process.id) return process.win();
    if (process.beats(token.id)) return;
    process.lose(token.id);
    process.send(NEXT, token);
  },
});
