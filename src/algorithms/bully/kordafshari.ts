import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Message } from '../../model/process';
import { ANSWER, contest, CONTEST_PARAMETERS, CONTEST_RULES, type Contestant } from './contest';

const { start, busy, ...later } = CONTEST_RULES;
const rules = {
  start,
  busy,
  answer: { when: 'election', then: 'answer, and start nothing', says: 'answers {message}' },
  note: { when: 'answer', then: 'remember the highest that answered', says: 'notes {message}' },
  grant: {
    when: 'a timeout, with answers',
    then: 'send grant to the highest; wait two timeouts for coordinator',
    says: 'grants the lead to the highest that answered',
  },
  accept: {
    when: 'grant',
    then: 'win; send coordinator to every lower ID',
    says: 'accepts {message} and proclaims itself',
  },
  ...later,
} satisfies Rules;

export const kordafshari = defineAlgorithm({
  name: 'kordafshari',
  title: 'Kordafshari',
  summary: 'A bully election in which higher processes only answer, and the starter grants the lead to the highest.',
  parameters: CONTEST_PARAMETERS,
  protocol(given): Protocol<Contestant, Message, keyof typeof rules> {
    const { shared, waitFor, proclaim, obey, resume } = contest(given);
    return {
      ...shared,
      kinds: ['election', 'answer', 'grant', 'coordinator'],
      bounds: [
        {
          metric: 'messages',
          relation: 'exactly',
          formula: '3n − 2',
          when: 'all alive, only the lowest starts',
          value: ({ n, k, dead, above }) =>
            given.every === undefined && n > 1 && dead === 'nobody' && k === 1 && above === n - 1
              ? 3 * n - 2
              : undefined,
        },
      ],
      rules,

      receive(process, { kind }, port) {
        const { state } = process;
        if (kind === 'coordinator') {
          obey(process, port);
        } else if (kind === 'election') {
          process.rule('answer');
          process.send(port, ANSWER);
        } else if (kind === 'answer') {
          process.rule('note');
          if (state.answered === null || process.prefers(process.idAt(port), process.idAt(state.answered)))
            state.answered = port;
        } else {
          process.rule('accept');
          proclaim(process);
        }
      },

      timeout(process, timer) {
        const { answered } = process.state;
        if (timer !== 'answer') {
          resume(process, timer);
        } else if (answered === null) {
          process.rule('proclaim');
          proclaim(process);
        } else {
          process.rule('grant');
          process.send(answered, { kind: 'grant' });
          waitFor(process, 'coordinator', 2);
        }
      },
    };
  },
});
