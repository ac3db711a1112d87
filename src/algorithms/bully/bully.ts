import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Bound } from '../../model/bounds';
import type { Message } from '../../model/process';
import { ANSWER, contest, CONTEST_PARAMETERS, CONTEST_RULES, type Contestant } from './contest';

const { start, busy, ...later } = CONTEST_RULES;
const rules = {
  start,
  busy,
  join: { when: 'election, not in one', then: 'answer; start too', says: 'answers {message} and starts its own' },
  answer: { when: 'election, in one', then: 'answer', says: 'answers {message}' },
  yield: {
    when: 'the first answer',
    then: 'wait two timeouts for coordinator',
    says: 'gets {message} and waits for a winner',
  },
  ignore: { when: 'any other answer', then: 'drop it', says: 'needs no further {message}' },
  ...later,
} satisfies Rules;

const bounds: Bound[] = [
  {
    metric: 'messages',
    relation: 'exactly',
    formula: 'n² − 1',
    when: 'all alive, the lowest starts',
    value: ({ n, dead, above }) => (dead === 'nobody' && above === n - 1 ? n * n - 1 : undefined),
  },
  {
    metric: 'messages',
    relation: 'exactly',
    formula: 'n² − n − 1',
    when: 'the highest dead, the lowest starts',
    value: ({ n, dead, above }) => (dead === 'leader' && above === n - 1 ? n * n - n - 1 : undefined),
  },
];

const periodicBound: Bound = {
  metric: 'messages',
  relation: 'exactly',
  formula: '(n² − 1)·elections',
  when: 'all alive',
  value: ({ n, dead, elections }) => (dead === 'nobody' ? (n * n - 1) * elections : undefined),
};

export const bully = defineAlgorithm({
  name: 'bully',
  title: 'Bully',
  summary: 'A starter challenges every higher ID. Whoever gets no answer is the highest alive, and tells the rest.',
  parameters: CONTEST_PARAMETERS,
  protocol(given): Protocol<Contestant, Message, keyof typeof rules> {
    const { shared, waitFor, challenge, proclaim, obey, resume } = contest(given);
    return {
      ...shared,
      kinds: ['election', 'answer', 'coordinator'],
      bounds: given.every === undefined ? bounds : [periodicBound],
      rules,

      receive(process, { kind }, port) {
        const { awaits } = process.state;
        if (kind === 'coordinator') {
          obey(process, port);
        } else if (kind === 'election') {
          process.rule(awaits === null ? 'join' : 'answer');
          process.send(port, ANSWER);
          if (awaits === null) challenge(process);
        } else if (awaits === 'answer') {
          process.rule('yield');
          process.state.answered = port;
          waitFor(process, 'coordinator', 2);
        } else {
          process.rule('ignore');
        }
      },

      timeout(process, timer) {
        if (timer !== 'answer') return resume(process, timer);
        process.rule('proclaim');
        proclaim(process);
      },
    };
  },
});
