import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { opposite, PREVIOUS } from '../../model/network';
import type { Process } from '../../model/process';
import { HALVING_MESSAGES, HALVING_ROUNDS, TWO_N_A_ROUND } from './bounds';

type Token = { kind: 'tok'; id: number };

type State = {
  active: boolean;
  /** IDs that came on port `side` and wait for one from the other: this round's, and perhaps the next's. */
  waiting: number[];
  side: number;
};

const rules = {
  stand: { when: 'start', then: 'send tok(id) both ways', says: 'sends its ID both ways' },
  wait: {
    when: 'tok(q), none from the other side',
    then: 'keep it',
    says: 'keeps {message} and waits for the other side',
  },
  win: { when: 'tok(id) from both sides', then: 'win', says: 'gets its ID back from both sides and wins' },
  survive: {
    when: 'a tok from each side, id beats both',
    then: 'send tok(id) both ways',
    says: 'beats both neighbours and stays in',
  },
  retire: {
    when: 'a tok from each side otherwise',
    then: 'lose; pass on what it kept',
    says: 'has a better neighbour and drops out',
  },
  relay: { when: 'tok(q), not a candidate', then: 'lose; pass it on', says: 'passes {message} on' },
} satisfies Rules;

function stand(process: Process<State, Token>): void {
  process.nextRound();
  process.broadcast({ kind: 'tok', id: process.id });
}

const protocol: Protocol<State, Token, keyof typeof rules> = {
  needs: { network: 'two-way-ring', fifo: 'IDs of different rounds can mix, which elects the wrong process, or none' },
  elects: 'min',
  winner: 'best-initiator',
  informsAll: false,
  hasRounds: true,
  kinds: ['tok'],
  bounds: [TWO_N_A_ROUND, HALVING_MESSAGES, HALVING_ROUNDS],
  rules,

  init: ({ initiator }) => ({ active: initiator, waiting: [], side: PREVIOUS }),

  start(process) {
    process.rule('stand');
    stand(process);
  },

  receive(process, token, port) {
    const { state } = process;
    if (!state.active) {
      process.rule('relay');
      process.lose();
      return process.send(opposite(port), token);
    }
    const other = port === state.side ? undefined : state.waiting.shift();
    if (other === undefined) {
      process.rule('wait');
      state.side = port;
      state.waiting.push(token.id);
    } else if (token.id === process.id && other === process.id) {
      process.rule('win');
      process.win();
    } else if (process.beats(token.id) && process.beats(other)) {
      process.rule('survive');
      stand(process);
    } else {
      process.rule('retire');
      state.active = false;
      process.lose();
      for (const id of state.waiting.splice(0)) process.send(opposite(state.side), { kind: 'tok', id });
    }
  },
};

export const franklin = defineAlgorithm({
  name: 'franklin',
  title: 'Franklin',
  summary: 'Each round a candidate sends its ID both ways, and stays in only if it beats both of the IDs that it gets.',
  protocol: () => protocol,
});
