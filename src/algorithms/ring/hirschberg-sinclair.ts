import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { opposite } from '../../model/network';
import type { Process } from '../../model/process';

type Sent = { kind: 'probe'; id: number; hops: number } | { kind: 'reply'; id: number };
type State = { phase: number; replies: number };

const rules = {
  stand: { when: 'start', then: 'send probe(id, 1) both ways', says: 'probes its two neighbours' },
  win: { when: 'probe(id, h)', then: 'win', says: 'gets {message} back from round the ring and wins' },
  drop: {
    when: 'probe(q, h), an initiator and id beats q',
    then: 'drop it',
    says: 'drops {message}: its own ID is better',
  },
  extend: { when: 'any other probe(q, h), h > 1', then: 'lose; pass on probe(q, h − 1)', says: 'passes {message} on' },
  turn: {
    when: 'any other probe(q, 1)',
    then: 'lose; send reply(q) back',
    says: 'is the last stop of {message} and replies',
  },
  relay: { when: 'reply(q), q ≠ id', then: 'pass it on', says: 'passes {message} back' },
  wait: { when: 'the first reply(id)', then: 'wait for the other', says: 'gets {message} from one side' },
  advance: {
    when: 'the second reply(id)',
    then: 'probe twice as far both ways',
    says: 'has both replies and probes twice as far',
  },
} satisfies Rules;

function probe(process: Process<State, Sent>): void {
  const { state } = process;
  state.replies = 0;
  process.broadcast({ kind: 'probe', id: process.id, hops: 1 << state.phase });
  process.nextRound();
  state.phase++;
}

const protocol: Protocol<State, Sent, keyof typeof rules> = {
  needs: { network: 'two-way-ring' },
  elects: 'min',
  winner: 'best-initiator',
  informsAll: false,
  hasRounds: true,
  kinds: ['probe', 'reply'],
  bounds: [
    {
      metric: 'messages',
      relation: 'at most',
      formula: '8n(1 + ⌈log₂ n⌉)',
      value: ({ n }) => 8 * n * (1 + Math.ceil(Math.log2(n))),
    },
    { metric: 'rounds', relation: 'exactly', formula: '1 + ⌈log₂ n⌉', value: ({ n }) => 1 + Math.ceil(Math.log2(n)) },
  ],
  rules,
  display: { badge: 'phase' },

  init: () => ({ phase: 0, replies: 0 }),

  start(process) {
    process.rule('stand');
    probe(process);
  },

  receive(process, message, port) {
    const isOwn = process.initiator && message.id === process.id;
    if (message.kind === 'reply') {
      if (!isOwn) {
        process.rule('relay');
        process.send(opposite(port), message);
      } else if (++process.state.replies < 2) {
        process.rule('wait');
      } else {
        process.rule('advance');
        probe(process);
      }
    } else if (isOwn) {
      process.rule('win');
      process.win();
    } else if (process.initiator && process.beats(message.id)) {
      process.rule('drop');
    } else if (message.hops > 1) {
      process.rule('extend');
      process.lose();
      process.send(opposite(port), { kind: 'probe', id: message.id, hops: message.hops - 1 });
    } else {
      process.rule('turn');
      process.lose();
      process.send(port, { kind: 'reply', id: message.id });
    }
  },
};

export const hirschbergSinclair = defineAlgorithm({
  name: 'hirschberg-sinclair',
  title: 'Hirschberg-Sinclair',
  summary: 'A candidate probes 1, 2, 4, … hops both ways, and goes on for as long as both probes are answered.',
  protocol: () => protocol,
});
