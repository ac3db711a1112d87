import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import { NEXT } from '../../model/network';
import { richest, type Contender } from '../../model/ranking';

/** The queue's first entry is its starter's. */
type Sent = { kind: 'election'; queue: Contender[] } | { kind: 'coordinator'; leader: number };

const rules = {
  start: { when: 'start', then: 'send election([(id, R)]) to next', says: 'sends a queue with its R round the ring' },
  drop: {
    when: "a lower starter's election, at a starter",
    then: 'drop it',
    says: 'drops the queue of a lower starter',
  },
  enlist: { when: "another's election otherwise", then: 'add (id, R); pass it on', says: 'adds its R to the queue' },
  name: {
    when: 'its own election',
    then: 'decide for the best q in it; send coordinator(q)',
    says: 'gets its queue back and names the best',
  },
  obey: { when: 'coordinator(q), undecided', then: 'win if q = id, else lose; pass it on', says: 'obeys {message}' },
  stop: { when: 'coordinator(q), decided', then: 'drop it', says: 'gets {message} back: all have been told' },
} satisfies Rules;

const protocol: Protocol<object, Sent, keyof typeof rules> = {
  needs: { network: 'ring' },
  elects: 'max',
  winner: { richestWithin: 0 },
  informsAll: true,
  growingMessages: true,
  kinds: ['election', 'coordinator'],
  bounds: [
    {
      metric: 'messages',
      relation: 'exactly',
      formula: '2n',
      when: 'one starter',
      value: ({ n, k }) => (k === 1 ? 2 * n : undefined),
    },
    {
      metric: 'messages',
      relation: 'at most',
      formula: '(k + 1)·n',
      value: ({ n, k }) => (k > 1 ? (k + 1) * n : undefined),
    },
  ],
  rules,

  init: () => ({}),

  start(process) {
    process.rule('start');
    process.send(NEXT, { kind: 'election', queue: [{ id: process.id, factor: process.resource }] });
  },

  receive(process, message) {
    const { id, initiator } = process;
    if (message.kind === 'coordinator') {
      if (process.leader !== undefined) return process.rule('stop');
      process.rule('obey');
      process.decide(message.leader);
      process.send(NEXT, message);
    } else if (initiator && message.queue[0].id === id) {
      const leader = richest(message.queue, 0, (one, other) => process.prefers(one, other)).id;
      process.rule('name');
      process.decide(leader);
      process.send(NEXT, { kind: 'coordinator', leader });
    } else if (initiator && process.beats(message.queue[0].id)) {
      // Factors drain, so two queues could name two leaders.
      process.rule('drop');
    } else {
      process.rule('enlist');
      process.send(NEXT, { kind: 'election', queue: [...message.queue, { id, factor: process.resource }] });
    }
  },
};

export const rfRing = defineAlgorithm({
  name: 'rf-ring',
  title: 'Resource-based ring',
  reconstructed: true,
  summary: 'A queue of resource factors goes round the ring, and a second lap names the process with the greatest.',
  protocol: () => protocol,
});
