import { defineProtocol, NEXT } from 'election-lab';

// It waits for its token to come back, but no message arrives until the handler has returned.
export default defineProtocol<{ isBack: boolean }, { kind: 'token'; id: number }>({
  needs: { network: 'ring' },
  kinds: ['token'],
  init: () => ({ isBack: false }),
  start(process) {
    process.send(NEXT, { kind: 'token', id: process.id });
    while (!process.state.isBack) continue;
    process.win();
  },
  receive(process, token) {
    if (token.id === process.id) process.state.isBack = true;
    else if (!process.beats(token.id)) process.send(NEXT, token);
  },
});
