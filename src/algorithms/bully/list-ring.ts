import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Process } from '../../model/process';
import { patience, TIMEOUT, trustingTimeouts } from './timing';

/** `seen` lists the processes that the lap has passed. */
type Lap = { kind: 'election'; seen: number[] } | { kind: 'coordinator'; leader: number; seen: number[] };
type Sent = Lap | { kind: 'ack' };

type State = {
  /** The first is on its way, and the rest wait for its acknowledgement. */
  outbox: Lap[];
  /** How many successors have been silent to the first. */
  skipped: number;
};

const rules = {
  start: { when: 'start, recovery, or no live leader', then: 'pass on election([id])', says: 'starts an election' },
  enlist: { when: 'election(list) without id', then: 'send ack; add id; pass it on', says: 'adds itself to {message}' },
  name: {
    when: 'election(list) with id',
    then: 'send ack; decide for the best q in it; pass on coordinator(q, [id])',
    says: 'gets {message} back and names the best ID in it',
  },
  obey: {
    when: 'coordinator(q, list) without id',
    then: 'send ack; decide for q; add id; pass it on',
    says: 'obeys {message}',
  },
  stop: { when: 'coordinator(q, list) with id', then: 'send ack', says: 'gets {message} back: all have been told' },
  next: {
    when: 'ack',
    then: 'send the next message that waits, if any',
    says: 'knows that its successor has the message',
  },
  skip: { when: 'no ack in time', then: 'try the process after that one', says: 'skips a silent successor' },
} satisfies Rules;

type Self = Process<State, Sent, keyof typeof rules>;

function protocol(timeout: number | undefined): Protocol<State, Sent, keyof typeof rules> {
  const addressee = (process: Self): number => (process.successor + process.state.skipped) % process.ports;

  function passOn(process: Self, lap: Lap): void {
    if (process.state.outbox.push(lap) === 1) transmit(process);
  }

  function transmit(process: Self): void {
    const [lap] = process.state.outbox;
    if (process.state.skipped < process.ports) {
      process.send(addressee(process), lap);
      return process.setTimer('ack', patience(process, timeout));
    }
    // With all the others silent, it is its own successor.
    sendNext(process);
    take(process, lap);
  }

  function sendNext(process: Self): void {
    const { state } = process;
    process.cancelTimer('ack');
    state.outbox.shift();
    state.skipped = 0;
    if (state.outbox.length > 0) transmit(process);
  }

  function take(process: Self, lap: Lap): void {
    const { id } = process;
    if (!lap.seen.includes(id)) {
      process.rule(lap.kind === 'election' ? 'enlist' : 'obey');
      if (lap.kind === 'election') process.stand();
      else process.decide(lap.leader);
      const seen = lap.seen.concat(id);
      passOn(
        process,
        lap.kind === 'election' ? { kind: lap.kind, seen } : { kind: lap.kind, leader: lap.leader, seen },
      );
    } else if (lap.kind === 'election') {
      const leader = lap.seen.reduce((best, other) => process.best(best, other));
      process.rule('name');
      process.decide(leader);
      passOn(process, { kind: 'coordinator', leader, seen: [id] });
    } else {
      process.rule('stop');
    }
  }

  function start(process: Self): void {
    process.rule('start');
    process.stand();
    passOn(process, { kind: 'election', seen: [process.id] });
  }

  return {
    needs: { network: 'complete' },
    // Not recoveries: a lap that has missed the recovered process can announce after the lap that has not.
    tolerates: ['crash'],
    elects: 'max',
    winner: 'best',
    informsAll: true,
    growingMessages: true,
    kinds: ['election', 'coordinator', 'ack'],
    bounds: [
      {
        metric: 'messages',
        relation: 'exactly',
        formula: '2n·k, and as many acks',
        when: 'all alive',
        value: ({ n, k, dead }) => (dead === 'nobody' && n > 1 ? 4 * n * k : undefined),
      },
    ],
    rules,
    ...trustingTimeouts(timeout),

    init: () => ({ outbox: [], skipped: 0 }),
    start,
    suspect: start,
    recover: start,

    receive(process, message, port) {
      if (message.kind !== 'ack') {
        process.send(port, { kind: 'ack' });
        return take(process, message);
      }
      process.rule('next');
      if (process.state.outbox.length > 0 && port === addressee(process)) sendNext(process);
    },

    timeout(process) {
      process.rule('skip');
      process.state.skipped++;
      transmit(process);
    },
  };
}

export const listRing = defineAlgorithm({
  name: 'list-ring',
  title: 'List ring',
  summary:
    'A message goes round in position order, skipping the dead and listing the live. A second lap names the largest.',
  parameters: TIMEOUT,
  protocol: ({ timeout }) => protocol(timeout),
});
