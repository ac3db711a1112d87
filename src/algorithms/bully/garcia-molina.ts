import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Observed, Process } from '../../model/process';
import { higherFromTheTop, lower, lowerFromTheTop } from './peers';
import { patience, TIMEOUT, trustingTimeouts } from './timing';

type Call = 'probe' | 'halt' | 'coordinator' | 'ready' | 'check';
type Sent = { kind: Call; call: number } | { kind: 'reply'; call: number; working: boolean };

type State = {
  mode: 'down' | 'halted' | 'reorganising' | 'working';
  haltedBy: number | null;
  /** The calls that it is making, one at a time: their kind, the latest's number and port, and the ports still to call. */
  calling: Call | null;
  call: number;
  callee: number | null;
  queue: number[];
  /** The ports that replied to its halt. */
  up: number[];
};

const rules = {
  start: {
    when: 'start, recovery, no live leader, or patience ends',
    then: 'probe each higher ID in turn',
    says: 'starts an election',
  },
  probed: {
    when: 'probe',
    then: 'reply; unless calling, let patience end in one timeout',
    says: 'replies to {message}, and starts nothing yet',
  },
  giveUp: {
    when: 'a reply to a probe',
    then: 'give up, and be patient',
    says: 'finds a higher process alive, and gives up',
  },
  next: {
    when: 'another reply, or silence to a probe, halt or check',
    then: 'make the next call',
    says: 'makes its next call',
  },
  halt: {
    when: 'all higher IDs were silent',
    then: 'halt each lower ID in turn',
    says: 'is the highest alive, and halts the others',
  },
  halted: { when: 'halt', then: 'stop calling; haltedBy := sender; reply', says: 'is halted' },
  reorganise: {
    when: 'all are halted',
    then: 'win; send coordinator to those that replied',
    says: 'has halted all, and wins',
  },
  follow: {
    when: 'coordinator',
    then: 'if from haltedBy, lose to it and reorganise; reply',
    says: 'hears who the coordinator is',
  },
  resume: { when: 'all have been told', then: 'send ready to each; then work', says: 'tells the others to resume' },
  ready: { when: 'ready', then: 'if from its leader, work; reply', says: 'is told to resume work' },
  restart: {
    when: 'silence to coordinator or ready, or a check fails',
    then: 'start again',
    says: 'starts the election again',
  },
  check: {
    when: 'patience ends, a working leader',
    then: 'check each lower ID in turn',
    says: 'checks that all follow it',
  },
  checked: { when: 'check', then: 'reply whether it works under the sender', says: 'replies to {message}' },
  done: { when: 'the last call is over, or a reply comes too late', then: 'nothing', says: 'has no call to make' },
} satisfies Rules;

const RULE_FOR = { probe: 'probed', halt: 'halted', coordinator: 'follow', ready: 'ready', check: 'checked' } as const;

type Self = Process<State, Sent, keyof typeof rules>;

const hasCoordinator = ({ state }: Observed<State>): boolean =>
  state.mode === 'working' || state.mode === 'reorganising';

function sameCoordinator(processes: readonly Observed<State>[], changed?: Observed<State>): string | undefined {
  const first = changed ?? processes.find(hasCoordinator);
  if (first === undefined || !hasCoordinator(first)) return undefined;
  // The others agreed before this step, so any one of them stands for all.
  const other = changed
    ? processes.findLast((one) => one !== changed && hasCoordinator(one))
    : processes.find((one) => hasCoordinator(one) && one.leader !== first.leader);
  if (other === undefined || other.leader === first.leader) return undefined;
  return `${first.id} works under ${first.leader} while ${other.id} works under ${other.leader}`;
}

function protocol(timeout: number | undefined): Protocol<State, Sent, keyof typeof rules> {
  /** Long enough for another process's whole election. */
  const bePatient = (process: Self): void =>
    process.setTimer('patience', (3 * process.knows.size + 1) * patience(process, timeout));

  function callEach(process: Self, rule: keyof typeof rules, kind: Call | null, ports: number[] = []): void {
    process.rule(rule);
    process.state.calling = kind;
    process.state.queue = ports;
    callNext(process);
  }

  function elect(process: Self, rule: 'start' | 'restart' = 'start'): void {
    process.cancelTimer('patience');
    callEach(process, rule, 'probe', higherFromTheTop(process));
  }

  function callNext(process: Self): void {
    const { state } = process;
    process.cancelTimer('reply');
    state.callee = state.queue.shift() ?? null;
    if (state.calling !== null && state.callee !== null) {
      process.send(state.callee, { kind: state.calling, call: ++state.call });
      process.setTimer('reply', patience(process, timeout));
    } else if (state.calling === 'probe') {
      process.stand();
      state.mode = 'halted';
      state.haltedBy = process.id;
      state.up = [];
      callEach(process, 'halt', 'halt', lowerFromTheTop(process));
    } else if (state.calling === 'halt') {
      state.mode = 'reorganising';
      process.win();
      callEach(process, 'reorganise', 'coordinator', [...state.up]);
    } else if (state.calling === 'coordinator') {
      callEach(process, 'resume', 'ready', [...state.up]);
    } else if (state.calling !== null) {
      state.mode = 'working';
      callEach(process, 'done', null);
    }
  }

  function takeReply(process: Self, working: boolean, port: number): void {
    const { calling, up } = process.state;
    if (calling === 'probe') {
      callEach(process, 'giveUp', null);
      return bePatient(process);
    }
    if (calling === 'check' && !working) return elect(process, 'restart');
    if (calling === 'halt') up.push(port);
    process.rule('next');
    callNext(process);
  }

  function serve(process: Self, kind: Call, caller: number): void {
    const { state } = process;
    process.rule(RULE_FOR[kind]);
    if (kind === 'probe' && state.calling === null) {
      process.setTimer('patience', patience(process, timeout));
    } else if (kind === 'halt') {
      callEach(process, 'halted', null);
      state.mode = 'halted';
      state.haltedBy = caller;
      if (process.status === 'leader') process.lose();
      process.stand();
      bePatient(process);
    } else if (kind === 'coordinator' && state.mode === 'halted' && state.haltedBy === caller) {
      state.mode = 'reorganising';
      process.lose(caller);
    } else if (kind === 'ready' && state.mode === 'reorganising' && process.leader === caller) {
      state.mode = 'working';
    }
    const hearsFromItsLeader =
      (kind === 'ready' || kind === 'check') && state.mode === 'working' && process.leader === caller;
    if (hearsFromItsLeader) process.cancelTimer('patience');
  }

  return {
    needs: { network: 'complete' },
    tolerates: ['crash', 'recovery'],
    elects: 'max',
    winner: 'best',
    informsAll: true,
    kinds: ['probe', 'halt', 'coordinator', 'ready', 'check', 'reply'],
    bounds: [
      {
        metric: 'messages',
        relation: 'exactly',
        formula: '6(n − 2) + 1',
        when: 'the highest dead, only the next starts',
        value: ({ n, k, dead, above }) => (dead === 'leader' && k === 1 && above === 1 ? 6 * (n - 2) + 1 : undefined),
      },
    ],
    rules,
    display: { badge: 'mode' },
    invariant: sameCoordinator,
    ...trustingTimeouts(timeout),

    init: () => ({ mode: 'down', haltedBy: null, calling: null, call: 0, callee: null, queue: [], up: [] }),
    start: (process) => elect(process),
    recover: (process) => elect(process),
    suspect: (process) => (process.state.calling === null ? elect(process) : process.rule('done')),

    receive(process, message, port) {
      const { state } = process;
      if (message.kind !== 'reply') {
        const caller = process.idAt(port);
        serve(process, message.kind, caller);
        process.send(port, {
          kind: 'reply',
          call: message.call,
          working: state.mode === 'working' && process.leader === caller,
        });
      } else if (message.call === state.call && port === state.callee) takeReply(process, message.working, port);
      else process.rule('done');
    },

    timeout(process, timer) {
      const { calling, mode } = process.state;
      if (timer === 'patience') {
        if (process.status === 'leader' && mode === 'working') callEach(process, 'check', 'check', lower(process));
        else elect(process);
      } else if (calling === 'coordinator' || calling === 'ready') {
        elect(process, 'restart');
      } else {
        process.rule('next');
        callNext(process);
      }
    },
  };
}

export const garciaMolina = defineAlgorithm({
  name: 'garcia-molina',
  title: 'Garcia-Molina',
  summary:
    'The original bully of 1982. One call at a time, the highest live process halts all the others before it leads.',
  parameters: TIMEOUT,
  protocol: ({ timeout }) => protocol(timeout),
});
