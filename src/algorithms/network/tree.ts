import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Bound } from '../../model/bounds';
import { flag } from '../../model/parameters';
import type { Process } from '../../model/process';

type Sent = { kind: 'wakeup' } | { kind: 'tok'; id: number };

const WAKEUP: Sent = { kind: 'wakeup' };

type State = {
  awake: boolean;
  wakeups: number;
  tokens: number;
  /** The sum of the ports that have brought no token: once only one is left, that port. */
  silent: number;
  parent: number | null;
  best: number;
};

const rules = {
  wake: { when: 'start, or the first message', then: 'send wakeup to the neighbours', says: 'wakes its neighbours' },
  note: { when: 'wakeup or tok(q)', then: 'count it; best := better of best and q', says: 'notes {message} and waits' },
  report: {
    when: 'ready, and a tok from all neighbours but one',
    then: 'parent := that one; send tok(best) to it',
    says: 'reports the best ID of its side of the tree',
  },
  decide: {
    when: 'reported, and a tok from parent',
    then: 'win if best = id, else lose; send tok(best) to the others',
    says: 'knows the best ID of all and decides',
  },
} satisfies Rules;

type Self = Process<State, Sent, keyof typeof rules>;

function wake(process: Self, except?: number): void {
  process.rule('wake');
  process.state.awake = true;
  process.broadcast(WAKEUP, except);
}

function advance(process: Self, lean: boolean): void {
  const { state, ports } = process;
  const ready = lean || state.wakeups === ports;
  if (!ready || process.status !== 'candidate') return;
  if (state.parent === null && ports > 0 && state.tokens >= ports - 1) {
    process.rule('report');
    state.parent = state.silent;
    process.send(state.parent, { kind: 'tok', id: state.best });
  }
  if (state.tokens === ports) {
    process.rule('decide');
    process.decide(state.best);
    process.broadcast({ kind: 'tok', id: state.best }, state.silent);
  }
}

function bounds(lean: boolean): Bound[] {
  return [
    lean
      ? { metric: 'messages', relation: 'exactly', formula: '3n + k − 4', value: ({ n, k }) => 3 * n + k - 4 }
      : { metric: 'messages', relation: 'exactly', formula: '4n − 4', value: ({ n }) => 4 * n - 4 },
    { metric: 'time', relation: 'at most', formula: '3D + 1', value: ({ diameter }) => 3 * diameter + 1 },
    {
      metric: 'time',
      relation: 'at most',
      formula: '2D',
      when: 'D ≥ 2',
      value: ({ diameter }) => (diameter >= 2 ? 2 * diameter : undefined),
    },
  ];
}

export const tree = defineAlgorithm({
  name: 'tree',
  title: 'Tree election',
  summary: 'After a wake-up flood, the best ID is gathered from the leaves inwards and then spread back out.',
  parameters: {
    lean: flag('send no wake-up back to the waker, and wait for none'),
    spanning: flag('run on a breadth-first tree of any connected network'),
  },
  protocol: ({ lean, spanning }): Protocol<State, Sent, keyof typeof rules> => ({
    needs: { network: spanning ? 'spanning-tree' : 'tree' },
    elects: 'min',
    winner: 'best',
    informsAll: true,
    kinds: ['wakeup', 'tok'],
    bounds: bounds(lean),
    rules,
    display: { badge: 'best', arrow: 'parent' },

    init: ({ id, ports }) => ({
      awake: false,
      wakeups: 0,
      tokens: 0,
      silent: ports === 0 ? 0 : (ports * (ports - 1)) / 2,
      parent: null,
      best: id,
    }),

    start(process) {
      wake(process);
      advance(process, lean);
    },

    receive(process, message, port) {
      const { state } = process;
      if (state.awake) process.rule('note');
      else wake(process, lean ? port : undefined);
      if (message.kind === 'wakeup') state.wakeups++;
      else {
        state.best = process.best(state.best, message.id);
        if (++state.tokens < process.ports) state.silent -= port;
      }
      advance(process, lean);
    },
  }),
});
