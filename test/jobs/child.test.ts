import { fork, type ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isBusy, JobRunner } from '../../src/jobs/child/runner';
import { decodeAnswer } from '../../src/protocol/answers';
import type { PanelView, ToPanel } from '../../src/protocol/panel';
import type { ToChild } from '../../src/protocol/job';

const CHILD = 'dist/child.js';
const fileName = 'ring.elect';
const SMALL = 'topology ring(5); ids [3, 7, 1, 5, 2]; algorithm chang-roberts';
const ENDLESS = 'topology ring(100_000); algorithm lelann; limit 1e11';

let runner: JobRunner;
let told: ToPanel[];
let children: ChildProcess[];

subscribe('child_process', (message) => children.push((message as { process: ChildProcess }).process));

beforeEach(() => {
  told = [];
  children = [];
  runner = new JobRunner(CHILD, (message) => told.push(message));
});

afterEach(() => {
  runner.dispose();
  vi.unstubAllEnvs();
});

const views = () => told.flatMap((message) => (message.type === 'show' ? [message.view] : []));
const living = () =>
  children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null).map(({ pid }) => pid);

async function viewWhere(passes: (view: PanelView) => boolean): Promise<PanelView | undefined> {
  await expect.poll(() => views().some(passes)).toBe(true);
  return views().find(passes);
}
const settled = (job = 1) => viewWhere((view) => view.job === job && !isBusy(view));
const underWay = () => viewWhere((view) => view.state === 'running' && view.events > 0);

test('the result comes first, then the trace, which answers questions', async () => {
  runner.start({ text: SMALL, fileName });
  await settled();
  const result = { leader: 1, messages: 12 };
  expect(views().slice(-2)).toMatchObject([
    { state: 'finished', fileName, runs: [{ result, tracing: { state: 'recording' } }] },
    { runs: [{ result, tracing: { state: 'recorded', trace: { steps: 17, initiators: expect.any(Uint8Array) } } }] },
  ]);

  runner.ask({ type: 'ask', job: 1, run: 0, ticket: 7, question: { query: 'steps', arguments: [16, 5] } });
  await expect.poll(() => told.at(-1)).toMatchObject({ type: 'answer', ticket: 7 });
  expect(decodeAnswer(told.at(-1).answer)).toMatchObject([{ index: 16 }]);
});

test('it runs the named scenario, or else all', async () => {
  const text = 'topology ring(3)\nscenario "A" { algorithm lelann }\nscenario "B" { algorithm peterson }';
  const [a, b] = ['A', 'B'].map((scenario) => ({ result: { scenario }, tracing: { state: 'recorded' } }));
  runner.start({ text, fileName, scenario: 'B' });
  expect(await settled(1)).toMatchObject({ runs: [b] });
  runner.start({ text, fileName });
  expect(await settled(2)).toMatchObject({ runs: [a, b] });
});

test('errors refuse the job, each with its place', async () => {
  runner.start({ text: 'topology ring(4)\nalgorithm petersen', fileName });
  expect(await settled()).toMatchObject({
    state: 'refused',
    problems: [{ place: { line: 2, column: 11, lineText: 'algorithm petersen', span: { start: 27, end: 35 } } }],
  });
});

test('a scenario that is not there refuses the job', async () => {
  runner.start({ text: SMALL, fileName, scenario: 'Gone' });
  expect(await settled()).toMatchObject({ state: 'refused', problems: [{ message: expect.stringContaining('Gone') }] });
});

test('cancelling kills the process, and the spare runs the next job', async () => {
  runner.start({ text: ENDLESS, fileName });
  await underWay();
  runner.cancel();
  expect(views().at(-1)).toEqual({ job: 1, fileName, state: 'cancelled' });
  await expect.poll(() => living().map((pid) => pid === children[0].pid)).toEqual([false]);
  runner.start({ text: SMALL, fileName });
  expect(children).toHaveLength(2);
  expect(await settled(2)).toMatchObject({ state: 'finished' });
});

test('a cancel that comes too late leaves the result and its trace', async () => {
  runner.start({ text: SMALL, fileName });
  const finished = await settled();
  runner.cancel();
  expect(views().at(-1)).toBe(finished);
});

test('of twenty jobs started at once only the last is heard, and no process outlives the runner', async () => {
  for (let job = 1; job < 20; job++) runner.start({ text: job % 2 ? ENDLESS : SMALL, fileName });
  runner.start({ text: SMALL, fileName });
  const before = told.length;
  runner.ask({ type: 'ask', job: 19, run: 0, ticket: 1, question: { query: 'snapshot', arguments: [0] } });
  await settled(20);
  for (const message of told.slice(before)) expect(message).toMatchObject({ type: 'show', view: { job: 20 } });
  runner.dispose();
  await expect.poll(living).toEqual([]);
});

test('a process that is killed during a run is reported', async () => {
  runner.start({ text: ENDLESS, fileName });
  await underWay();
  children[0].kill('SIGKILL');
  expect(await settled()).toMatchObject({
    state: 'refused',
    problems: [{ message: expect.stringMatching(/killed|stopped/) }],
  });
});

test('a process that dies later takes only the trace with it, and a dead spare is replaced', async () => {
  runner.start({ text: SMALL, fileName });
  await settled();
  await expect.poll(living).toHaveLength(2);
  await Promise.all(children.map((child) => child.kill('SIGKILL') && once(child, 'close')));
  expect(views().at(-1)).toMatchObject({ runs: [{ result: { leader: 1 }, tracing: { state: 'absent' } }] });
  runner.start({ text: SMALL, fileName });
  expect(await settled(2)).toMatchObject({ runs: [{ tracing: { state: 'recorded' } }] });
});

test('running out of memory is reported as that', async () => {
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=32');
  runner.start({ text: 'topology ring(5_000_000); ids random; algorithm peterson', fileName });
  expect(await settled()).toMatchObject({ problems: [{ message: expect.stringContaining('ran out of memory') }] });
});

test('a child in the middle of a run ends when its parent is gone', async () => {
  const child = fork(CHILD, { serialization: 'advanced', execArgv: [], stdio: 'pipe' });
  child.send({ type: 'run', order: { text: ENDLESS, fileName } } satisfies ToChild);
  await once(child, 'message');
  // All that a child sees of its parent's death is that the pipes close.
  child.stdin?.destroy();
  await expect.poll(living).toEqual([]);
});
