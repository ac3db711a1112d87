import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { NEXT } from '../../model/network';
import type { Process } from '../../model/process';
import { HALVING_MESSAGES, HALVING_ROUNDS, LOWER_BOUND, TWO_N_A_ROUND } from './bounds';

type Token = { kind: 'one' | 'two' | 'small'; id: number };

type State = {
  /** The ID that it stands for, or null once it is passive. */
  current: number | null;
  /** The ID of the nearest active process before it. */
  previous: number | null;
};

const rules = {
  stand: { when: 'start', then: 'current := id; send one(current)', says: 'sends its ID to the next active process' },
  look: {
    when: 'one(q), q ≠ current',
    then: 'previous := q; send two(q)',
    says: 'learns its neighbour from {message}',
  },
  last: { when: 'one(current)', then: 'send small(current); decide', says: 'gets {message} back: that ID is the last' },
  survive: {
    when: 'two(q), previous beats current and q',
    then: 'current := previous; send one(current)',
    says: "gets {message} and takes its neighbour's ID into the next round",
  },
  retire: { when: 'any other two(q)', then: 'become passive', says: 'gets {message} and becomes passive' },
  relay: { when: 'one or two, passive', then: 'pass it on', says: 'is passive and passes {message} on' },
  learn: {
    when: 'small(q), undecided',
    then: 'win if q = id, else lose; pass it on',
    says: 'learns the winner from {message}',
  },
  stop: { when: 'small(q), decided', then: 'drop it', says: 'gets {message} back: all know the winner' },
} satisfies Rules;

type Self = Process<State, Token, keyof typeof rules>;

function standFor(process: Self, id: number): void {
  process.state.current = id;
  process.nextRound();
  process.send(NEXT, { kind: 'one', id });
}

const protocol: Protocol<State, Token, keyof typeof rules> = {
  needs: { network: 'ring', fifo: 'messages of different rounds can mix, which elects the wrong process, or none' },
  elects: 'min',
  winner: 'best-initiator',
  informsAll: true,
  hasRounds: true,
  kinds: ['one', 'two', 'small'],
  bounds: [TWO_N_A_ROUND, HALVING_MESSAGES, LOWER_BOUND, HALVING_ROUNDS],
  rules,
  display: { badge: 'current', colour: 'current' },

  init: () => ({ current: null, previous: null }),

  start(process) {
    process.rule('stand');
    standFor(process, process.id);
  },

  receive(process, token) {
    const { state } = process;
    const { current, previous } = state;
    if (token.kind === 'small') {
      if (process.leader !== undefined) return process.rule('stop');
      process.rule('learn');
      process.decide(token.id);
      process.send(NEXT, token);
    } else if (current === null) {
      process.rule('relay');
      process.send(NEXT, token);
    } else if (token.kind === 'one' && token.id === current) {
      process.rule('last');
      process.decide(current);
      process.send(NEXT, { kind: 'small', id: current });
    } else if (token.kind === 'one') {
      process.rule('look');
      state.previous = token.id;
      process.send(NEXT, { kind: 'two', id: token.id });
    } else if (previous !== null && process.prefers(previous, current) && process.prefers(previous, token.id)) {
      process.rule('survive');
      standFor(process, previous);
    } else {
      process.rule('retire');
      state.current = null;
    }
  },
};

export const peterson = defineAlgorithm({
  name: 'peterson',
  aliases: ['dolev-klawe-rodeh'],
  title: 'Peterson / Dolev-Klawe-Rodeh',
  summary:
    'Each round an ID survives only if it beats both active neighbours, which a one-way ring learns in two hops.',
  protocol: () => protocol,
});
