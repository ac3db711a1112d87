import type { Protocol, Rules } from '../../model/algorithm';
import { nonNegative, optional, type ArgumentsOf } from '../../model/parameters';
import type { Message, Process } from '../../model/process';
import { higher, lower } from './peers';
import { EVERY, patience, TIMEOUT, trustingTimeouts } from './timing';

/** What the bully algorithm and Kordafshari's have in common: all but the answers, and what follows from them. */

export const CONTEST_PARAMETERS = {
  ...TIMEOUT,
  ...EVERY,
  rejoin: optional(nonNegative('how long a recovered process waits before its own election; two timeouts if omitted')),
};

export type Contestant = {
  /** Also the name of its pending timer. It is null outside an election. */
  awaits: 'answer' | 'coordinator' | 'rejoin' | null;
  /** The port of the best process that has answered. */
  answered: number | null;
};

export const CONTEST_RULES = {
  start: {
    when: 'start, a tick, or no live leader',
    then: 'send election to every higher ID; wait a timeout',
    says: 'starts an election',
  },
  busy: {
    when: 'the same, but in an election or rejoining',
    then: 'carry on',
    says: 'is busy already, and carries on',
  },
  proclaim: {
    when: 'no answer in time',
    then: 'win; send coordinator to every lower ID',
    says: 'has had no answer, and proclaims itself',
  },
  obey: { when: 'coordinator', then: 'lose to the sender; end the election', says: 'obeys {message}' },
  retry: {
    when: 'no coordinator in two timeouts',
    then: 'start again',
    says: 'has heard of no winner, and starts again',
  },
  recover: {
    when: 'recovery',
    then: 'answer and obey, but start only after rejoin',
    says: 'recovers, and waits before it starts an election',
  },
} satisfies Rules;

type Self = Process<Contestant, Message, keyof typeof CONTEST_RULES>;

export function contest({ timeout, every, rejoin }: ArgumentsOf<typeof CONTEST_PARAMETERS>) {
  function waitFor(process: Self, what: Contestant['awaits'], timeouts = 0): void {
    const { state } = process;
    if (state.awaits !== null) process.cancelTimer(state.awaits);
    state.awaits = what;
    if (what !== null) process.setTimer(what, timeouts * patience(process, timeout));
  }

  function challenge(process: Self): void {
    process.stand();
    process.state.answered = null;
    for (const port of higher(process)) process.send(port, ELECTION);
    waitFor(process, 'answer', 1);
  }

  function challengeUnless(process: Self, isBusy: boolean): void {
    process.rule(isBusy ? 'busy' : 'start');
    if (!isBusy) challenge(process);
  }

  /** Nothing that another process says spares a recovered one its own election. */
  function finish(process: Self): void {
    if (process.state.awaits !== 'rejoin') waitFor(process, null);
  }

  function proclaim(process: Self): void {
    finish(process);
    process.win();
    for (const port of lower(process)) process.send(port, COORDINATOR);
  }

  function obey(process: Self, port: number): void {
    process.rule('obey');
    finish(process);
    process.lose(process.idAt(port));
  }

  /** For the timers `coordinator` and `rejoin`. */
  function resume(process: Self, timer: string): void {
    process.rule(timer === 'rejoin' ? 'start' : 'retry');
    challenge(process);
  }

  const shared = {
    needs: { network: 'complete' },
    tolerates: ['crash', 'recovery'],
    elects: 'max',
    winner: 'best',
    informsAll: true,
    ...trustingTimeouts(timeout, every, 2),
    init: (): Contestant => ({ awaits: null, answered: null }),
    start: (process: Self) => challengeUnless(process, process.state.awaits === 'rejoin'),
    suspect: (process: Self) => challengeUnless(process, process.state.awaits !== null),
    recover(process: Self) {
      if (rejoin === 0) return challengeUnless(process, false);
      process.rule('recover');
      waitFor(process, 'rejoin', 2);
      if (rejoin !== undefined) process.setTimer('rejoin', rejoin);
    },
  } satisfies Partial<Protocol<Contestant>>;

  return { shared, waitFor, challenge, proclaim, obey, resume };
}

const ELECTION = { kind: 'election' };
const COORDINATOR = { kind: 'coordinator' };
export const ANSWER = { kind: 'answer' };
