import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '../../src/engine/simulate';
import { traceScenario } from '../../src/jobs/trace';
import { LEADER } from '../../src/model/process';
import { STATUS_VARIABLE } from '../../src/model/trace/trace';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { formatMessage } from '../../src/model/wording';
import { check, SUITED } from '../arbitraries';
import { electionOf, ROOMY, scenarioOf } from '../support';

test('a trace tells the run step by step', () => {
  const { trace } = record(electionOf('algorithm peterson; topology ring(2); ids [5, 3]; delay constant(1)'), ROOMY);
  const { ids, rules, variables } = trace.setting;
  const lines = new TraceReader(trace)
    .steps(0, 99)
    .map(({ time, process, rule, sent, changes }) =>
      [
        `${time}: ${ids[process]} ${rules[rule].name}`,
        ...sent.map(({ kind, fields }) => formatMessage(kind, fields)),
        ...changes
          .filter(({ variable }) => variables[variable].owner === 'algorithm')
          .map(({ variable, after }) => `${variables[variable].name}=${after}`),
      ].join(' '),
    );
  expect(lines).toEqual([
    '0: 5 stand one(5) current=5',
    '0: 3 stand one(3) current=3',
    '1: 5 look two(3) previous=3',
    '1: 3 look two(5) previous=5',
    '2: 5 survive one(3) current=3',
    '2: 3 retire current=null',
    '3: 3 relay one(3)',
    '4: 5 last small(3)',
    '5: 3 learn small(3)',
    '6: 5 stop',
  ]);
});

function expectSnapshotsToFollowSteps(trace, positions) {
  const reader = new TraceReader(trace);
  const { values } = reader.snapshot(0);
  const inFlight = new Set();
  for (const { index, process, changes, sent, received } of reader.steps(0, Infinity)) {
    for (const { variable, after } of changes) values[variable][process] = after;
    if (received) inFlight.delete(received.index);
    for (const message of sent) inFlight.add(message.index);
    if (!positions.includes(index + 1)) continue;
    const snapshot = reader.snapshot(index + 1);
    expect(snapshot.values).toEqual(values);
    expect(snapshot.inFlight.map((message) => message.index)).toEqual([...inFlight]);
  }
  return { values, inFlight };
}

test('a snapshot is what the steps before it add up to, and the last one is the result', async () => {
  await check(fc.oneof(...Object.values(SUITED)), (text) => {
    const { trace, findings } = record(electionOf(text), ROOMY);
    const { values, inFlight } = expectSnapshotsToFollowSteps(trace, [1, 5, 30, findings.events]);
    expect(inFlight.size).toBe(0);
    expect(trace.setting.ids[values[STATUS_VARIABLE].indexOf(LEADER)]).toBe(findings.leader);
    const traffic = new TraceReader(trace).outline().traffic.map((parts) => parts.reduce((sum, count) => sum + count));
    expect(traffic).toEqual(Object.values(findings.byKind));
  });
});

test('checkpoints give the same snapshots deep in a long trace', () => {
  const { trace } = record(electionOf('algorithm lelann; topology ring(150); ids random'), ROOMY);
  expectSnapshotsToFollowSteps(trace, [4095, 4096, 4097, 8192, 20_000, 22_650]);
});

test('a full trace keeps the beginning of the run, and says that there is more', () => {
  const election = electionOf('algorithm lelann; topology ring(10)');
  const [whole, cut] = [ROOMY, { ...ROOMY, steps: 25 }].map((capacity) => record(election, capacity).trace);
  expect([whole.setting.complete, cut.setting.complete]).toEqual([true, false]);
  expect(cut.steps.time).toEqual(whole.steps.time.slice(0, 25));
});

test('a network too large to draw has no trace, and a reason', () => {
  expect(traceScenario(scenarioOf('algorithm peterson; topology ring(5e6)'))).toEqual({
    state: 'absent',
    reason: expect.stringContaining('10,000 processes'),
  });
});

test('a variable that a recovery loses is gone from the trace too', () => {
  const text = 'algorithm chang-roberts; topology ring(3); announce; initiators 1; crash 2 at 20; recover 2 at 21';
  const { trace, findings } = record(electionOf(text), ROOMY);
  const told = trace.setting.variables.findIndex(({ name }) => name === 'told');
  expect(new TraceReader(trace).snapshot(findings.events).values[told]).toEqual([true, null, true]);
});

test.each(['itai-rodeh; topology ring(500)', 'tree; topology random-tree(2000)'])(
  'a step of %s takes at most 48 bytes',
  (text) => {
    const { steps, messages, changes, cells } = record(electionOf(`ids random; algorithm ${text}`), ROOMY).trace;
    const columns = [cells, ...[steps, messages, changes].flatMap(Object.values)];
    expect(columns.reduce((sum, { byteLength }) => sum + byteLength, 0) / steps.time.length).toBeLessThanOrEqual(48);
  },
);

test.each([2 ** 15 - 1, 2 ** 15, 2 ** 16, 2 ** 31 - 1])('a message keeps the ID %d', (id) => {
  const { trace } = record(electionOf(`algorithm chang-roberts; topology ring(2); ids [${id}, 1]`), ROOMY);
  expect(Object.values(new TraceReader(trace).steps(0, 1)[0].sent[0].fields)).toEqual([id]);
});
