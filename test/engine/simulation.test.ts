import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { record, simulate } from '../../src/engine/simulate';
import { NEXT } from '../../src/model/network';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { check, SUITED } from '../arbitraries';
import { electionOf, ROOMY, run, upTo } from '../support';

const stepsOf = (election) => new TraceReader(record(election, ROOMY).trace).steps(0, Infinity);
const deliveriesOf = (text) => stepsOf(electionOf(text)).flatMap(({ received }) => received ?? []);
const anyScenario = fc.oneof(...Object.values(SUITED));

describe('a run repeats', () => {
  test('traced or not, also where a limit cuts it', async () => {
    await check(
      fc.tuple(anyScenario, fc.constantFrom(1, 7, 40, 1e6)),
      ([text, limit]) => {
        const election = electionOf(`${text}\nlimit ${limit}`);
        expect(simulate(election)).toEqual(record(election, ROOMY).findings);
      },
      600,
    );
  });

  test.each([
    'algorithm peterson; topology ring(12000); ids random',
    'algorithm extinction; topology torus(75, 75); ids random; announce; delay exponential(1)',
  ])('on a network that outgrows the cache: %s', (text) => {
    const election = electionOf(text);
    expect(simulate(election)).toEqual({ ...record(election, ROOMY).findings, verdict: 'ok' });
  });

  test('from one release to the next', () => {
    const pinned = [
      'algorithm chang-roberts; topology ring(50); ids random',
      'algorithm peterson; topology ring(50); ids random; initiators random(9); seed 7',
      'algorithm extinction; topology random(30, 60); ids random; channels unordered; delay exponential(2); seed 3',
      'algorithm extinction(tarry); topology random(12, 50); delay uniform(1, 4); seed 9007199254740991',
      'algorithm tree; topology random-tree(40); initiators random(2); seed 0',
    ].map((text) => {
      const { leader, messages, time } = run(text);
      return `${leader} ${messages} ${time.toFixed(9)}`;
    });
    expect(pinned).toMatchInlineSnapshot(`
      [
        "1 187 25.558403644",
        "4 400 98.536764390",
        "1 401 23.415237112",
        "1 111 233.870079789",
        "1 156 12.048877901",
      ]
    `);
  });

  test('with the same network, IDs and initiators under another algorithm or delay', () => {
    const input = 'topology random(20, 40); ids random; initiators random(4); seed 5';
    const [one, other] = ['algorithm phase', 'algorithm extinction; delay constant(2)'].map((rest) =>
      electionOf(`${input}; ${rest}`),
    );
    expect([one.network, one.ids, one.wakeups]).toEqual([other.network, other.ids, other.wakeups]);
  });
});

describe('channels', () => {
  const overtakes = (text) => {
    const last = new Map();
    return deliveriesOf(text).filter(({ from, fromPort, index }) => {
      const isLate = index < last.get(`${from} ${fromPort}`);
      last.set(`${from} ${fromPort}`, index);
      return isLate;
    }).length;
  };

  test('keep their order when FIFO, and only then', () => {
    expect(overtakes('algorithm lelann; topology ring(30)')).toBe(0);
    expect(overtakes('algorithm lelann; topology ring(30); channels unordered')).toBeGreaterThan(10);
  });

  test.each([
    ['uniform(2, 6)', 4, 16 / 12],
    ['exponential(3)', 3, 9],
    ['constant(0.5)', 0.5, 0],
  ])('delay by %s with the right mean and variance', (delay, mean, variance) => {
    const delays = deliveriesOf(`algorithm phase(50); topology torus(10, 10); channels unordered; delay ${delay}`).map(
      ({ sentAt, endsAt }) => endsAt - sentAt,
    );
    const average = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(Math.abs(average(delays) - mean)).toBeLessThan(0.02 * mean);
    expect(Math.abs(average(delays.map((each) => (each - mean) ** 2)) - variance)).toBeLessThanOrEqual(0.06 * variance);
  });

  test("give a message a delay that other channels' traffic does not change", () => {
    const firstHop = (initiators) =>
      deliveriesOf(`algorithm lelann; topology ring(6); initiators ${initiators}`).find(({ from }) => from === 3);
    expect(firstHop('4').endsAt).toBe(firstHop('all').endsAt);
  });

  test('bring each message to the port on the far side, also where there are hundreds', () => {
    const fromLeaves = deliveriesOf('algorithm tree; topology star(300)').filter(({ from }) => from > 0);
    expect(fromLeaves.length).toBeGreaterThanOrEqual(2 * 299);
    expect(fromLeaves.map(({ toPort }) => toPort)).toEqual(fromLeaves.map(({ from }) => from - 1));
  });

  test('deliver at the start of the next round when synchronous', () => {
    const times = deliveriesOf('algorithm lelann; topology ring(3); initiators 1 at 0.5; delay synchronous').map(
      ({ endsAt }) => endsAt,
    );
    expect(times).toEqual([1, 2, 3]);
  });
});

describe('the order of steps', () => {
  test('an initiator wakes at its time, or just before its first message', () => {
    const starts = (at) =>
      stepsOf(electionOf(`algorithm lelann; topology ring(4); initiators 1, 3 at ${at}; delay constant(1)`))
        .filter(({ cause }) => cause === 'start')
        .map(({ index, time }) => [index, time]);
    expect(starts(0.5)).toEqual([
      [0, 0],
      [1, 0.5],
    ]);
    expect(starts(50)).toEqual([
      [0, 0],
      [2, 2],
    ]);
  });

  test('a wake-up that comes too late does not count as time', () => {
    expect(run('algorithm chang-roberts; topology ring(4); initiators 1, 3 at 50; delay constant(1)').time).toBe(4);
  });

  test('at one instant: wake-ups, deliveries by receiver, port and sending, then timers', () => {
    const election = electionOf(
      'algorithm hirschberg-sinclair; topology ring(4); initiators 1, 3, 4 at 1; delay constant(1)',
    );
    const protocol = {
      ...election.protocol,
      start(process) {
        if (process.now > 0) return;
        process.setTimer('late', 1);
        process.setTimer('cancelled', 0.5);
        process.cancelTimer('cancelled');
        for (const id of upTo(2)) process.send(process.id === 1 ? NEXT : 1 - NEXT, { kind: 'reply', id });
      },
      receive() {},
      timeout() {},
    };
    const atOne = stepsOf({ ...election, protocol }).slice(2);
    expect(
      atOne.map(({ cause, process, received, timer }) =>
        [cause, process + 1, received?.toPort ?? timer, received?.fields.id].join(' ').trim(),
      ),
    ).toEqual([
      'start 4',
      'delivery 2 0 1',
      'delivery 2 0 2',
      'delivery 2 1 1',
      'delivery 2 1 2',
      'timeout 1 late',
      'timeout 3 late',
    ]);
  });
});

test('a run that needs exactly its limit is complete, and one event less is not', () => {
  const within = (limit) => run(`algorithm lelann; topology ring(4); limit ${limit}`);
  expect(within(20)).toMatchObject({ verdict: 'ok', events: 20, cutShort: null });
  expect(within(19)).toMatchObject({
    verdict: 'incomplete',
    outcome: 'incomplete',
    events: 19,
    cutShort: expect.stringContaining('limit of 19 events'),
  });
});

test.each([
  ['max', [9, 7, 7, 1]],
  ['min', [1, 7, 7, 9]],
])('under elect %s, ports by rank lead to %j', (preference, ranked) => {
  const election = electionOf(
    `algorithm bully; topology complete(5); ids [7, 1, 4, 9, 7]; initiators 4; elect ${preference}`,
  );
  let found;
  const start = (process) => (found = process.portsByRank().map((port) => process.idAt(port)));
  simulate({ ...election, protocol: { ...election.protocol, start } });
  expect(found).toEqual(ranked);
});
