import type { Protocol, Rules } from '../../model/algorithm';
import type { Identity, Process } from '../../model/process';
import { isWithin, richest, type Contender } from '../../model/ranking';
import { patience } from '../bully/timing';

/** `time` and `starter` are its stamp. `excepted` is the dead leader that caused it. */
type Contest = { time: number; starter: number; candidates: number[]; excepted: number | null };

type Sent =
  | { kind: 'election'; factor: number; contest: Contest }
  | { kind: 'coordinator'; values: Contender[]; contest: Contest };

type State = {
  /** By port: the factor last heard, or null for one that counts as dead. */
  table: (number | null)[];
  /** The latest that it has seen. */
  contest: Contest | null;
  /** That election's values as sent, its own included, while it collects them. */
  values: Contender[] | null;
  /** Who has announced that election's result. */
  announcer: number | null;
};

export interface TriggeredSettings {
  delta: number;
  candidates: 'above' | 'top';
  timeout: number | undefined;
}

const rules = {
  start: {
    when: 'start, recovery, or no live leader',
    then: 'pick candidates from the table; send election(R) to each',
    says: 'starts an election among its candidates',
  },
  join: {
    when: 'election with a later stamp',
    then: 'send election(R) to each other candidate',
    says: 'joins the election, and sends its R',
  },
  note: { when: 'election with this stamp', then: 'note the value', says: "notes another candidate's R" },
  win: {
    when: 'all values or a timeout, and it is the best',
    then: 'win; send coordinator(values) to all but the dead leader',
    says: 'is the best of the candidates, and announces it',
  },
  wait: {
    when: 'all values or a timeout, and another is the best',
    then: 'wait for coordinator',
    says: 'is not the best, and waits for the winner',
  },
  obey: {
    when: 'coordinator with a later stamp, or this one and a higher ID',
    then: 'lose to the sender; update the table',
    says: 'obeys the coordinator',
  },
  ignore: { when: 'any other message', then: 'only update the table', says: 'has no use for an outdated message' },
  retry: {
    when: 'no coordinator in two timeouts',
    then: 'start again, with everyone a candidate',
    says: 'has heard of no winner, and starts again with everyone',
  },
} satisfies Rules;

type Self = Process<State, Sent, keyof typeof rules>;

/** Positive where the election is later than the one that the process follows. */
function lateness(process: Self, { time, starter }: Contest): number {
  const { contest } = process.state;
  if (contest === null || time !== contest.time) return time - (contest?.time ?? -1);
  return starter === contest.starter ? 0 : process.prefers(starter, contest.starter) ? 1 : -1;
}

function enter(process: Self, id: number | null, factor: number | null): void {
  const port = id === null ? undefined : process.portTo(id);
  if (port !== undefined) process.state.table[port] = factor;
}

function follow(process: Self, contest: Contest): void {
  Object.assign(process.state, { contest, values: null, announcer: null });
  process.cancelTimer('values');
  process.cancelTimer('coordinator');
}

/** The candidates that were silent count as dead from now on, and so does the dead leader. */
function conclude(process: Self, contest: Contest, values: Contender[], announcer: number): void {
  follow(process, contest);
  process.state.announcer = announcer;
  for (const id of [...contest.candidates, contest.excepted]) enter(process, id, null);
  for (const { id, factor } of values) enter(process, id, factor);
  process.decide(announcer);
}

const startingTable = (process: Identity): number[] =>
  Array.from({ length: process.ports }, (_, port) => process.startingResourceAt(port));

export function triggered({ delta, candidates: reading, timeout }: TriggeredSettings) {
  function detect(process: Self): void {
    const excepted = process.leader === process.id ? null : (process.leader ?? null);
    enter(process, excepted, null);
    const own = { id: process.id, factor: process.resource };
    const known = [
      own,
      ...process.state.table.flatMap((factor, port) => (factor === null ? [] : { id: process.idAt(port), factor })),
    ];
    const bar = reading === 'above' ? own.factor : known.reduce((most, { factor }) => Math.max(most, factor), 0);
    process.rule('start');
    begin(
      process,
      known.filter(({ factor }) => isWithin(factor, bar, delta)).map(({ id }) => id),
      excepted,
    );
  }

  function begin(process: Self, candidates: number[], excepted: number | null): void {
    const contest = { time: process.now, starter: process.id, candidates, excepted };
    // Within one instant the clock cannot make it later than the election before.
    if (lateness(process, contest) <= 0) contest.time = (process.state.contest?.time ?? 0) + 2 ** -20;
    takePart(process, contest);
    decideIfComplete(process);
  }

  function takePart(process: Self, contest: Contest): void {
    const [factor, wait] = [process.resource, patience(process, timeout)];
    follow(process, contest);
    process.stand();
    const message: Sent = { kind: 'election', factor, contest };
    for (const id of contest.candidates) {
      const port = process.portTo(id);
      if (port !== undefined) process.send(port, message);
    }
    process.setTimer('coordinator', 2 * wait);
    if (!contest.candidates.includes(process.id)) return;
    process.state.values = [{ id: process.id, factor }];
    process.setTimer('values', wait);
  }

  function decideIfComplete(process: Self): void {
    const { values, contest } = process.state;
    if (values !== null && values.length === contest?.candidates.length) decide(process);
  }

  function decide(process: Self): void {
    const { values, contest } = process.state;
    if (values === null || contest === null) return;
    process.state.values = null;
    process.cancelTimer('values');
    if (richest(values, delta, (id, other) => process.prefers(id, other)).id !== process.id)
      return process.rule('wait');
    process.rule('win');
    conclude(process, contest, values, process.id);
    process.broadcast(
      { kind: 'coordinator', values, contest },
      contest.excepted === null ? undefined : process.portTo(contest.excepted),
    );
  }

  return {
    kinds: ['election', 'coordinator'],
    growingMessages: true,
    rules,
    bounds: [
      {
        metric: 'messages',
        relation: 'at least',
        formula: 'n − 2',
        when: 'one dead leader, one detector',
        value: ({ n, k, dead, mourning }) => (dead === 'leader' && mourning && k === 1 ? n - 2 : undefined),
      },
      {
        metric: 'messages',
        relation: 'at most',
        formula: 'p(p − 1) + n − 2',
        when: 'one dead leader, one detector, and all p = n − 1 take part',
        value: ({ n, k, dead, mourning }) => (dead === 'leader' && mourning && k === 1 ? n * (n - 2) : undefined),
      },
    ],

    init: (process) => ({ table: startingTable(process), contest: null, values: null, announcer: null }),
    start: detect,
    suspect: detect,
    recover: detect,

    receive(process, message, port) {
      const { state } = process;
      const { contest } = message;
      const [sender, late] = [process.idAt(port), lateness(process, contest)];
      process.rule('ignore');
      if (message.kind === 'coordinator') {
        state.table[port] = message.values.find(({ id }) => id === sender)?.factor ?? null;
        if (late < 0 || (late === 0 && state.announcer !== null && process.prefers(state.announcer, sender))) return;
        process.rule('obey');
        return conclude(process, contest, message.values, sender);
      }
      state.table[port] = message.factor;
      if (late > 0) takePart(process, contest);
      if (late < 0 || state.values === null) return;
      process.rule(late > 0 ? 'join' : 'note');
      const isCandidate = sender !== contest.starter || contest.candidates.includes(sender);
      if (isCandidate) state.values.push({ id: sender, factor: message.factor });
      decideIfComplete(process);
    },

    timeout(process, timer) {
      if (timer === 'values') return decide(process);
      process.rule('retry');
      begin(process, [process.id, ...process.state.table.map((_, port) => process.idAt(port))], null);
    },
  } satisfies Partial<Protocol<State, Sent, keyof typeof rules>>;
}
