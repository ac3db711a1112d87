import { describe, expect, test } from 'vitest';
import { record } from '../../src/engine/simulate';
import { Simulation } from '../../src/engine/simulation';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { electionOf, kindsOf, ROOMY, run, upTo } from '../support';

const BULLY = 'algorithm bully(timeout: 3); topology complete(4); delay constant(1)\n';
const traceOf = (text) => record(electionOf(text), ROOMY).trace;

/** The steps of these causes, as "time cause ID". */
function happenings(text, ...causes) {
  const trace = traceOf(text);
  return new TraceReader(trace)
    .steps(0, Infinity)
    .filter(({ cause }) => causes.includes(cause))
    .map(({ time, cause, process }) => `${time} ${cause} ${trace.setting.ids[process] ?? ''}`.trim());
}

test('a run with no faults makes none of their machinery', () => {
  const adversity = (text) =>
    new Simulation(electionOf(`algorithm peterson; topology ring(4); ${text}`), 'time').adversity;
  expect(adversity('until 5; loss 0; detectors all')).toBeUndefined();
  expect(adversity('loss 1%')).toBeDefined();
});

describe('crashes', () => {
  test('between two sends lose the rest of that step', () => {
    const told = (sends) => run(`${BULLY}detectors none; initiators 4; crash 4 after ${sends} sends of coordinator`);
    expect([0, 1, 2, 3].map((sends) => told(sends).byKind.coordinator)).toEqual([0, 1, 2, 3]);
    expect(told(2)).toMatchObject({ dead: 1, leaders: 0 });
    expect(told(4)).toMatchObject({
      dead: 0,
      notes: ['Process 4 never got to send number 4 of coordinator, so that crash did not happen.'],
    });
  });

  test('of the leader after some sends strike whoever wins, once', () => {
    expect(run(`${BULLY}ids random; crash leader after 1 send`)).toMatchObject({ verdict: 'ok', leader: 3, dead: 1 });
  });

  test('come before the deliveries of their instant, and cancel timers', () => {
    expect(
      happenings(
        `${BULLY}initiators 3; crash 4 at 1; crash 3 at 3; detectors none`,
        'crash',
        'undeliverable',
        'timeout',
      ),
    ).toEqual(['1 crash 4', '1 undeliverable 4', '3 crash 3']);
  });

  test('from the start leave the initiators to notice, and random ones are drawn among the live', () => {
    for (const seed of upTo(20)) {
      const steps = happenings(`${BULLY}crash leader; crash 2; initiators random(2); seed ${seed}`, 'start', 'notice');
      expect(steps).toEqual(['0 start 1', '0 start 3']);
    }
  });

  test('of the leader when there is none are noted', () => {
    expect(run(`${BULLY}crash leader at 1`)).toMatchObject({
      dead: 0,
      notes: ['At time 1 nobody led, so nobody crashed.'],
    });
  });

  test('of everyone promise nothing', () => {
    expect(run(`${BULLY}crash all at 2`)).toMatchObject({ verdict: 'ok', leader: null, dead: 4 });
  });

  test('and recoveries give fresh state', () => {
    const trace = traceOf('algorithm lelann; topology ring(3); delay constant(1); crash 3 at 2.5; recover 3 at 2.75');
    const best = trace.setting.variables.findIndex(({ name }) => name === 'best');
    const recovery = new TraceReader(trace).steps(0, 99).find(({ cause }) => cause === 'recovery');
    expect(recovery.changes).toContainEqual({ variable: best, before: 1, after: 3 });
  });
});

describe('detection', () => {
  test.each([
    ['detectors 1, 3 after 2', ['12 notice 1', '12 notice 3']],
    ['detectors all', ['11 notice 1', '11 notice 2', '11 notice 3']],
    ['detectors none', []],
    // The others name a live process again by then.
    ['detectors all after 5; recover 4 at 12', ['15 notice 4']],
    // The listed one is dead, so only the repeat finds a stand-in.
    ['detectors 1; crash [1, 2] at 5', ['12 notice 3']],
  ])('%s', (statements, notices) => {
    expect(happenings(`${BULLY}crash leader at 10; ${statements}`, 'notice')).toEqual(notices);
  });

  test('with none, the verdict says since when there has been no leader', () => {
    expect(run(`${BULLY}crash leader at 10; detectors none`).violations[0].message).toContain('none since time 10');
  });

  test('waits for an initiator that has yet to wake', () => {
    expect(happenings(`${BULLY}initiators 1 at 30`, 'notice')).toEqual([]);
  });

  test('gives up on a run that would never settle', () => {
    expect(run('algorithm election-commission; topology complete(3); partition [1] at 0')).toMatchObject({
      verdict: 'incomplete',
      cutShort: expect.stringContaining('does not settle'),
    });
  });
});

describe('the network', () => {
  test('loses about the stated share of messages, and none after `until`', () => {
    const lost = (until) => {
      const { messages, delivered } = run(
        `algorithm floodmax(200); topology torus(5, 5); delay synchronous; loss 10%; ${until}`,
      );
      return (messages - delivered) / messages;
    };
    expect(lost('')).toBeCloseTo(0.1, 2);
    expect(lost('until 99')).toBeCloseTo(0.05, 2);
  });

  test('loses what is sent across a partition, or would arrive across one', () => {
    const cut = (faults) => happenings(`${BULLY}initiators 3; detectors none; ${faults}`, 'cut')[0];
    expect(cut('partition [4] at 0; heal at 0.5')).toBe('1 cut 4');
    expect(cut('partition [4] at 1; heal at 1.5')).toBe('1 cut 4');
    expect(cut('partition [4] at 0.25; heal at 0.5')).toBeUndefined();
  });

  test('keeps earlier cuts when it is cut again', () => {
    expect(run(`${BULLY}partition [1, 2] at 0; partition [2, 3] at 0`).leaders).toBe(4);
  });

  test('a split brain is reported with who and since when', () => {
    expect(run(`${BULLY}partition [1, 2] at 0`).violations[0]).toMatchObject({
      kind: 'two-leaders',
      time: 3,
      message: 'Processes 2 and 4 lead at once, and never stop.',
    });
  });
});

describe('periodic elections', () => {
  const ticks = (faults) =>
    run(`algorithm bully(every: 10, timeout: 3); topology complete(4); delay constant(1); ${faults}`)
      .history.filter(({ cause }) => cause === 'tick')
      .map(({ start }) => start);

  test.each([
    ['until 0', [0]],
    ['until 20', [0, 10, 20]],
    ['until 25; crash 4 at 16.9', [0, 10, 20]],
    ['until 25; crash 4 at 17', [0, 10, 20, 30]],
    ['until 29; crash 4 at 28', [0, 10, 20, 30, 40]],
    ['until 5; crash 4', [0]],
    ['until 1e9; crash all at 1', [0]],
  ])('tick until one is clean: %s', (faults, times) => {
    expect(ticks(faults)).toEqual(times);
  });
});

describe('resources', () => {
  test('drain by time, by leading and by sending, and stop at 0 or at `until`', () => {
    const resources =
      'resource a(initial: 100, drain: 1, leading: 2, sending: 5); resource b(initial: 4, weight: 0.5, drain: 1)';
    const { factors } = traceOf(`${BULLY}initiators 4; ${resources}; until 10; crash 1 at 10; recover 1 at 10`);
    // 4 leads from time 3, and then sends three messages.
    expect(factors[3].slice(0, 10)).toEqual([0, 102, 3, 97.5, 3, 82.5, 4, 79, 10, 61]);
    expect(factors[3].at(-1)).toBe(61);
  });

  test('a vital one kills its process when it runs out, and keeps it dead', () => {
    const text = `${BULLY}resource fuel(initial: [50, 50, 50, 8], leading: 2, vital: true); until 20; recover 4 at 15`;
    expect(happenings(text, 'crash', 'recovery')).toEqual(['7 crash 4']);
    expect(run(text)).toMatchObject({ leader: 3, notes: [expect.stringContaining('vital resource was empty')] });
  });

  test('the message that empties a vital one is the last', () => {
    expect(
      run(`${BULLY}initiators 4; detectors none; resource fuel(initial: 2, sending: 1, vital: true)`),
    ).toMatchObject({ messages: 2, dead: 1 });
  });

  test('are drawn alike under any algorithm, and whatever other resources there are', () => {
    const levels = (rest) =>
      electionOf(`topology complete(5); ${rest}; resource energy(initial: uniform(10, 20))`).faults.resources.at(-1)
        .initial;
    expect(levels('algorithm bully')).toEqual(levels('algorithm rf-bully; resource cpu(initial: uniform(0, 1))'));
    expect(new Set(levels('algorithm bully')).size).toBe(5);
  });
});

describe('metrics', () => {
  test('describe each election, and the time between leaders', () => {
    expect(run(`${BULLY}initiators 4; detectors 3; crash leader at 10; recover 4 at 20`)).toMatchObject({
      elections: 3,
      history: [
        { cause: 'start', by: 4, start: 0, duration: 4, messages: 3, winner: 4 },
        { cause: 'notice', by: 3, start: 11, duration: 4, messages: 3, winner: 3 },
        { cause: 'recovery', by: 4, start: 20, duration: 10, messages: 3, winner: 4 },
      ],
      leaderless: 3 + 4,
      overlap: 1,
      messages: 9,
      delivered: 8,
      dead: 0,
    });
  });

  test('count words only when asked: each value, and one for a bare signal', () => {
    expect(run('algorithm chang-roberts; topology ring(4)').words).toBeNull();
    const words = (text) => run(`${text}; expect words > 0`).words;
    expect(words('algorithm chang-roberts; topology ring(4)')).toBe(10);
    expect(words(`${BULLY}initiators 1`)).toBe(15);
    expect(words('algorithm rf-ring; topology ring(3); initiators 1')).toBe(2 + 4 + 6 + 3);
  });

  test('an algorithm that does not re-elect is judged as it stands', () => {
    const ring = 'algorithm chang-roberts; topology ring(5)';
    expect(kindsOf(run(`${ring}; crash 3`))).toContain('no-leader');
    expect(kindsOf(run(`${ring}; crash leader at 50`))).toEqual(['no-leader']);
    expect(run(`${ring}; crash 3 at 50`)).toMatchObject({ verdict: 'ok', bounds: [], elections: 1 });
  });
});
