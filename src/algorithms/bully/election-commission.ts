import { defineAlgorithm, type Protocol, type Rules } from '../../model/algorithm';
import type { Process } from '../../model/process';
import { patience, TIMEOUT, trustingTimeouts } from './timing';

type Sent = { kind: 'report' | 'verify' | 'probe' | 'alive' } | { kind: 'coordinator'; leader: number };

/** Only the commission uses these. All but `asking` are ports. */
type State = { reports: number[]; asking: 'verify' | 'probe' | null; asked: number | null; untried: number[] };

const rules = {
  report: {
    when: 'start, recovery, or no live leader',
    then: 'send report to the commission',
    says: 'reports to the commission',
  },
  alive: { when: 'verify or probe', then: 'send alive', says: 'replies to {message}' },
  obey: { when: 'coordinator(q)', then: 'win if q = id, else lose to q', says: 'obeys {message}' },
  queue: {
    when: 'commission: a report while it is busy',
    then: 'keep it for later',
    says: 'is busy, and keeps {message} for later',
  },
  verify: {
    when: 'commission: a report from below the leader',
    then: 'send verify to the leader',
    says: 'checks whether the leader lives',
  },
  reject: {
    when: 'commission: the leader is alive',
    then: 'send coordinator to the reporter alone',
    says: 'finds the leader alive, and says so to the reporter',
  },
  probe: {
    when: 'commission: a silence, no leader, or a report from above the leader',
    then: 'probe the next ID from the top down',
    says: 'probes the highest process that it has not tried',
  },
  announce: {
    when: 'commission: a reply to its probe',
    then: 'send coordinator to all',
    says: 'announces the first to reply',
  },
  rest: {
    when: 'commission: nobody is left, or a reply comes too late',
    then: 'nothing',
    says: 'has nobody to announce',
  },
} satisfies Rules;

type Self = Process<State, Sent, keyof typeof rules>;

function report(process: Self): void {
  process.rule('report');
  process.stand();
  process.send(process.ports - 1, { kind: 'report' });
}

function protocol(timeout: number | undefined): Protocol<State, Sent, keyof typeof rules> {
  function ask(commission: Self, kind: 'verify' | 'probe', port: number): void {
    commission.rule(kind);
    commission.state.asking = kind;
    commission.state.asked = port;
    commission.send(port, { kind });
    commission.setTimer('alive', patience(commission, timeout));
  }

  function probeNext(commission: Self): void {
    const port = commission.state.untried.shift();
    if (port !== undefined) return ask(commission, 'probe', port);
    commission.rule('rest');
    finish(commission);
  }

  function serveFirstReport(commission: Self): void {
    const { state, leader } = commission;
    state.untried = commission.portsByRank();
    const isOutranked = leader === undefined || commission.prefers(commission.idAt(state.reports[0]), leader);
    const leaderPort = isOutranked ? undefined : commission.portTo(leader);
    if (leaderPort === undefined) return probeNext(commission);
    state.untried = state.untried.filter((port) => port !== leaderPort);
    ask(commission, 'verify', leaderPort);
  }

  function finish(commission: Self): void {
    const { state } = commission;
    commission.cancelTimer('alive');
    state.asking = state.asked = null;
    state.untried = [];
    state.reports.shift();
    if (state.reports.length > 0) serveFirstReport(commission);
  }

  function found(commission: Self, port: number): void {
    const { state } = commission;
    const [reporter, ...waiting] = state.reports;
    const leader = commission.idAt(port);
    if (state.asking === 'verify') {
      commission.rule('reject');
      commission.send(reporter, { kind: 'coordinator', leader });
    } else {
      commission.rule('announce');
      commission.lose(leader);
      commission.broadcast({ kind: 'coordinator', leader });
      // The announcement answers every report but one from a better process that has come back meanwhile.
      state.reports = [reporter, ...waiting.filter((other) => commission.prefers(commission.idAt(other), leader))];
    }
    finish(commission);
  }

  return {
    needs: { network: 'complete', fifo: 'two announcements can cross, which leaves processes with different leaders' },
    tolerates: ['crash', 'recovery'],
    elects: 'max',
    winner: 'best',
    helper: 'commission',
    informsAll: true,
    kinds: ['report', 'verify', 'probe', 'alive', 'coordinator'],
    bounds: [
      {
        metric: 'messages',
        relation: 'exactly',
        formula: 'n + 4',
        when: 'the highest dead, one reports',
        value: ({ n, k, dead }) => (dead === 'leader' && k === 1 ? n + 4 : undefined),
      },
    ],
    rules,
    ...trustingTimeouts(timeout),

    init: () => ({ reports: [], asking: null, asked: null, untried: [] }),
    start: report,
    suspect: report,
    recover: report,

    receive(process, message, port) {
      const { state } = process;
      switch (message.kind) {
        case 'verify':
        case 'probe':
          process.rule('alive');
          return process.send(port, { kind: 'alive' });
        case 'coordinator':
          process.rule('obey');
          return process.decide(message.leader);
        case 'report':
          return state.reports.push(port) === 1 ? serveFirstReport(process) : process.rule('queue');
        case 'alive':
          return port === state.asked ? found(process, port) : process.rule('rest');
      }
    },

    timeout: probeNext,
  };
}

export const electionCommission = defineAlgorithm({
  name: 'election-commission',
  title: 'Election commission',
  reconstructed: true,
  summary:
    'Suspicions go to a commission that cannot fail. It checks the leader, and else finds the highest live process.',
  parameters: TIMEOUT,
  protocol: ({ timeout }) => protocol(timeout),
});
