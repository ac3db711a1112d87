import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Process } from '../../model/process';
import { higher } from './peers';
import { patience, TIMEOUT, trustingTimeouts } from './timing';

type Question = 'election' | 'query';
type Sent =
  { kind: Question | 'answer' } | { kind: 'report'; leader: number | null } | { kind: 'coordinator'; leader: number };

const ANSWER: Sent = { kind: 'answer' };

type State = {
  asked: Question | null;
  /** The highest ID that has replied, or its own. */
  highest: number;
};

const rules = {
  start: {
    when: 'start, or no live leader',
    then: 'send election to every higher ID; wait a timeout',
    says: 'starts an election',
  },
  answer: { when: 'election', then: 'answer, and start nothing', says: 'answers {message}' },
  note: { when: 'answer', then: 'remember the highest that answered', says: 'notes {message}' },
  announce: {
    when: 'a timeout',
    then: 'send coordinator(q) to all, for the highest q that answered, or itself',
    says: 'announces the highest live ID that it knows',
  },
  obey: { when: 'coordinator(q)', then: 'win if q = id, else lose to q; end the election', says: 'obeys {message}' },
  ask: { when: 'recovery', then: 'send query to every higher ID; wait a timeout', says: 'recovers and asks who leads' },
  tell: { when: 'query', then: 'send report(leader)', says: 'tells the sender of {message} who leads' },
  learn: { when: 'report(q)', then: 'lose to q; stop waiting', says: 'takes its leader from {message}' },
} satisfies Rules;

export const mamun = defineAlgorithm({
  name: 'mamun',
  title: 'Mamun',
  reconstructed: true,
  summary: 'A bully election in which higher processes only answer, and the starter itself announces the highest.',
  parameters: TIMEOUT,
  protocol({ timeout }): Protocol<State, Sent, keyof typeof rules> {
    function ask(process: Process<State, Sent, keyof typeof rules>, question: Question): void {
      process.rule(question === 'election' ? 'start' : 'ask');
      process.stand();
      process.state.asked = question;
      process.state.highest = process.id;
      const message = { kind: question };
      for (const port of higher(process)) process.send(port, message);
      process.setTimer('answer', patience(process, timeout));
    }

    function stopWaiting(process: Process<State>): void {
      process.state.asked = null;
      process.cancelTimer('answer');
    }

    return {
      needs: { network: 'complete' },
      // Not recoveries: a recovered process's announcement can cross a starter's, and nothing puts that right.
      tolerates: ['crash'],
      elects: 'max',
      winner: 'best',
      informsAll: true,
      kinds: ['election', 'answer', 'coordinator', 'query', 'report'],
      bounds: [
        {
          metric: 'messages',
          relation: 'at most',
          formula: '3(n − 1)·k',
          value: ({ n, k, elections }) => (elections === 1 && k > 0 ? 3 * (n - 1) * k : undefined),
        },
      ],
      rules,
      ...trustingTimeouts(timeout),

      init: ({ id }) => ({ asked: null, highest: id }),
      start: (process) => ask(process, 'election'),
      suspect: (process) => ask(process, 'election'),
      recover: (process) => ask(process, 'query'),

      receive(process, message, port) {
        const { state } = process;
        switch (message.kind) {
          case 'election':
            process.rule('answer');
            return process.send(port, ANSWER);
          case 'answer':
            process.rule('note');
            state.highest = process.best(state.highest, process.idAt(port));
            return;
          case 'query':
            process.rule('tell');
            return process.send(port, { kind: 'report', leader: process.leader ?? null });
          case 'report':
            process.rule('learn');
            if (state.asked !== 'query') return;
            stopWaiting(process);
            if (message.leader !== null) process.decide(message.leader);
            return;
          case 'coordinator':
            process.rule('obey');
            if (state.asked === 'election') stopWaiting(process);
            return process.decide(message.leader);
        }
      },

      timeout(process) {
        const { highest } = process.state;
        process.rule('announce');
        stopWaiting(process);
        process.decide(highest);
        process.broadcast({ kind: 'coordinator', leader: highest });
      },
    };
  },
});
