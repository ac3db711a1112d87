import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Process } from '../../model/process';
import { DIAMETER, dOnEachChannel, tooSmallDiameter } from './known-diameter';

type Token = { kind: 'tok'; id: number };

type State = {
  best: number;
  sent: number;
  /** By port. */
  received: number[];
  /** How many in-neighbours have brought fewer than `sent`. */
  behind: number;
};

const rules = {
  note: { when: 'tok(q)', then: 'count it; best := better of best and q', says: 'notes {message} and waits' },
  phase: {
    when: 'sent < D, and as many from every in-neighbour',
    then: 'send tok(best) to every out-neighbour',
    says: 'sends the best ID it knows in its next phase',
  },
  decide: {
    when: 'D from every in-neighbour',
    then: 'win if best = id, else lose',
    says: 'has finished its phases and decides',
  },
} satisfies Rules;

function advance(process: Process<State, Token, keyof typeof rules>, phases: number): void {
  const { state } = process;
  while (state.behind === 0 && state.sent < phases) {
    process.rule('phase');
    process.nextRound();
    state.sent++;
    process.broadcast({ kind: 'tok', id: state.best });
    for (let port = 0; port < process.ports; port++) {
      if (process.hears(port) && state.received[port] < state.sent) state.behind++;
    }
  }
  if (state.behind === 0) {
    process.rule('decide');
    process.decide(state.best);
  }
}

export const phase = defineAlgorithm({
  name: 'phase',
  title: 'Phase election',
  summary: 'In each of D phases every process passes on the best ID it knows, so the best of all reaches everyone.',
  parameters: DIAMETER,
  protocol: ({ diameter }): Protocol<State, Token, keyof typeof rules> => ({
    needs: { network: 'strongly-connected' },
    elects: 'min',
    winner: 'best',
    informsAll: true,
    hasRounds: true,
    kinds: ['tok'],
    bounds: [dOnEachChannel(diameter)],
    rules,
    display: { badge: 'best', colour: 'best' },
    caution: ({ network }) => tooSmallDiameter(diameter, network),

    init: ({ id, ports }) => ({ best: id, sent: 0, received: new Array<number>(ports).fill(0), behind: 0 }),

    start(process) {
      advance(process, diameter ?? process.knows.diameter);
    },

    receive(process, token, port) {
      const { state } = process;
      process.rule('note');
      state.best = process.best(state.best, token.id);
      if (++state.received[port] === state.sent) state.behind--;
      advance(process, diameter ?? process.knows.diameter);
    },
  }),
});
