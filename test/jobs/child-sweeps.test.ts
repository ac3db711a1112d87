import { afterEach, beforeEach, expect, test } from 'vitest';
import { picksAt } from '../../src/figures/plots/picks';
import { isBusy, JobRunner } from '../../src/jobs/child/runner';
import { run } from '../support';

const fileName = 'ring.elect';
const SWEEP = 'vary size in 4, 5; topology ring(size); algorithm chang-roberts; ids every';

let runner: JobRunner;
let view;

beforeEach(() => {
  runner = new JobRunner('dist/child.js', (message) => void (message.type === 'show' && (view = message.view)));
});
afterEach(() => runner.dispose());

async function settled() {
  await expect.poll(() => isBusy(view)).toBe(false);
  return view.runs?.[0];
}

async function open(point, which, index = 0) {
  runner.inspect({ job: view.job, run: index, pick: picksAt(view.runs[index].result, point, 'messages')[which] });
  await settled();
  return view.runs[index].opened.run;
}

test('a run of a sweep opens, takes moves, is written as a scenario, and closes', async () => {
  runner.start({ text: SWEEP, fileName });
  expect((await settled()).result).toMatchObject({ kind: 'sweep', verdict: 'ok', runs: 144 });
  expect((await open(1, 'highest')).result.messages).toBe(15);
  expect((await open(1, 'lowest')).result.messages).toBe(9);

  const file = await runner.export({ job: view.job, run: 0 }, { format: 'scenario', folder: '.', replay: 'unused' });
  expect(file.needsTrace).toBe(false);
  expect(run(Buffer.from(file.bytes).toString())).toMatchObject({ n: 5, messages: 9 });

  runner.move({ job: view.job, run: 0, move: { type: 'crash', position: 0, process: 0 } });
  await expect.poll(() => view.runs[0].opened.run.result.dead).toBe(1);
  runner.inspect({ job: view.job, run: 0 });
  expect(view.runs[0]).toMatchObject({ result: { runs: 144 }, opened: undefined });
});

test('cancelling keeps the earlier scenarios and the finished points, whose runs still open', async () => {
  const text = `algorithm chang-roberts
    scenario "One" { topology ring(3) }
    scenario "Long" { vary size in 4, 20_000; topology ring(size); ids random; runs 50_000 }
    scenario "Never" { topology ring(3) }`;
  runner.start({ text, fileName });
  await expect.poll(() => view.soFar?.points[0].runs).toBe(50_000);
  runner.cancel();
  expect(view).toMatchObject({
    state: 'finished',
    remark: expect.stringContaining('Cancelled'),
    runs: [{ result: { leader: 1 }, tracing: { state: 'absent' } }, { result: { verdict: 'incomplete' } }],
  });
  expect((await open(0, 'highest', 1)).result.messages).toBe(10);
});

test('points that finish just before a very slow one are shown while it runs', async () => {
  runner.start({
    text: 'vary size in 4, 5, 6, 7, 200_000; topology ring(size); algorithm lelann; limit 1e11; runs 8',
    fileName,
  });
  await expect.poll(() => view.soFar?.runs ?? 0).toBeGreaterThanOrEqual(16);
});

test('a run that is asked for while another is opening is the one that is shown', async () => {
  runner.start({ text: SWEEP, fileName });
  const { result } = await settled();
  runner.inspect({ job: view.job, run: 0, pick: picksAt(result, 0, 'messages').lowest });
  expect((await open(1, 'highest')).result.messages).toBe(15);
});

test('verifying searches a plain scenario, and refuses one that cannot be searched', async () => {
  runner.start({ text: 'topology ring(4); algorithm peterson', fileName, goal: 'verify' });
  expect((await settled()).result).toMatchObject({ kind: 'search', verdict: 'ok' });
  runner.start({ text: 'topology ring(4); algorithm peterson; loss 1%', fileName, goal: 'verify' });
  await settled();
  expect(view.problems[0].message).toContain('cannot have loss');
});

test.each([
  ['channels unordered; algorithm lelann', 'search'],
  ['loss 1%; algorithm chang-roberts; expect leader = 1', 'sweep'],
])('a failure of "%s" is found by a %s, and opened', async (text, kind) => {
  runner.start({ text: `topology ring(3); ${text}`, fileName, goal: 'fail' });
  expect(await settled()).toMatchObject({ result: { kind }, opened: { run: { result: { verdict: 'violated' } } } });
});

test.each([
  ['algorithm chang-roberts; channels unordered', 'nor has any schedule'],
  ['algorithm chang-roberts; crash 2 at 100', 'cannot be searched, so there may still be one'],
])('where "%s" has no failure, it says how hard it looked', async (text, ending) => {
  runner.start({ text: `topology ring(3); ${text}`, fileName, goal: 'fail' });
  expect((await settled()).opened).toBeUndefined();
  expect(view.remark).toMatch(/^No run that fails was found: none of 1,000 runs/);
  expect(view.remark).toContain(ending);
});
