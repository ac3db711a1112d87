import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { notableRun } from '../../src/jobs/study';
import { traceScenario } from '../../src/jobs/trace';
import { SLOW_STEP } from '../cli/hangs';
import { marked, moduleFolder, onWinning, RING, starterWith } from './folder';

const { folder, plan, run } = moduleFolder();
const inReceive = (code: string) => onWinning(code).replace('  receive(', '  ‸receive(');

const FAULTS = {
  'an exception': [onWinning('const none: any = null; for (;;) none.‸field;'), 'threw TypeError'],
  'a thrown string': [inReceive("throw 'up';"), 'threw up'],
  'a bad port': [onWinning('process.‸send(7 as number, token);'), 'Process 1 has no port 7.'],
  'a kind that is not declared': [onWinning("process.‸send(NEXT, { kind: 'other' });"), 'of kind other'],
  'a set in the state': [inReceive('state.best = new Set();'), 'one holds a Set'],
  'a state that holds itself': [inReceive('state.best = state;'), 'data that contains itself'],
  'a function in a message': [
    onWinning("process.‸send(NEXT, { kind: 'token', id: () => 1 });"),
    'one holds a function',
  ],
  'Math.random': [onWinning('if (Math.‸random() < 2) process.win();'), 'Use `process.roll(sides)`'],
  'a variable of the module': [
    `let calls = 0; ${inReceive('state.best = ++calls;')}`,
    /did not repeat itself|two different ways/,
  ],
};

describe.each(Object.entries(FAULTS))('%s', (_, [module, message]) => {
  const { text, ...place } = marked(module);
  const error = {
    message: expect.stringMatching(message instanceof RegExp ? message : message.replace(/[().]/g, '\\$&')),
    handler: 'receive',
  };

  test.each(['', 'runs 50', 'schedules every'])(
    'is reported at its place, with the trace up to it: %s',
    async (more) => {
      const scenario = `${RING}; ${more}`;
      const result = await run({ 'mine.ts': text }, scenario);
      expect(result).toMatchObject({
        outcome: 'failed',
        error: { ...error, place: { file: join(folder, 'mine.ts'), ...place } },
      });

      const { trace } = traceScenario(notableRun(plan({}, scenario).studies[0], result));
      expect(trace.setting.complete).toBe(false);
      expect(trace.setting.ids[trace.steps.process.at(-1)]).toBe(1);
    },
  );
});

test('a fault in an imported file is reported in that file', async () => {
  const { text, ...place } = marked("export function fail(): never {\n  throw ‸new RangeError('far');\n}");
  const { error } = await run({ 'part.ts': text, 'mine.ts': `import { fail } from './part';${onWinning('fail();')}` });
  expect(error.place).toEqual({ file: join(folder, 'part.ts'), ...place, lineText: "  throw new RangeError('far');" });
});

test.each([
  ['‸init() {},', '`init` must return'],
  ['init: ‸() => ({ best: new Map() }),', 'one holds a Map'],
  ['init: ‸() => ({ best: (globalThis.inits = (globalThis.inits ?? 9) + 1) }),', '`init` did not repeat itself'],
])('a first state is checked too: %s', async (init, message) => {
  const { text, ...place } = marked(starterWith('init: () => ({ best: null }),', init));
  expect(await run({ 'mine.ts': text })).toMatchObject({
    events: 0,
    error: { message: expect.stringContaining(message), place },
  });
});

test('a large network is rehearsed too', async () => {
  const module = starterWith('process.state.best = process.id;', 'process.state.best = new Date(process.id);');
  const { error } = await run({ 'mine.ts': module }, RING.replace('4', '1500'));
  expect(error).toMatchObject({ handler: 'start', message: expect.stringContaining('one holds a Date') });
});

test('the handler is found behind `announce`', async () => {
  const { text, ...place } = marked(inReceive('state.best = new Set();'));
  expect((await run({ 'mine.ts': text }, `${RING}; announce`)).error.place).toMatchObject(place);
});

test('an endless loop is stopped at its line, even if its body catches everything', async () => {
  const { text, ...place } = marked(onWinning('‸while (state.best !== 0) try { continue } catch {}'));
  const { error } = await run({ 'mine.ts': text });
  expect(error).toMatchObject({ message: expect.stringContaining('This loop had not ended'), place });
});

test('a slow step with no loop is stopped at its handler, with the trace up to it', async () => {
  const { text, ...place } = marked(inReceive(`${SLOW_STEP};`));
  const { error } = await run({ 'mine.ts': text });
  expect(error).toMatchObject({ message: expect.stringContaining('`receive` had not returned'), place });
  const { trace } = traceScenario(plan({}).studies[0].points[0]);
  expect(trace.setting.ids[trace.steps.process.at(-1)]).toBe(1);
});

test.each([
  [inReceive('state.best = new Set(); process.win();'), 'one holds a Set'],
  [`let wins = 0; ${inReceive('if (wins++ === 0) process.win();')}`, 'The run did not repeat itself'],
])('a fault at the end of a run of 20,000 steps is found', async (module, message) => {
  const { text, ...place } = marked(module);
  const { error } = await run({ 'mine.ts': text }, `${RING.replace('4', '200')}; delay synchronous`);
  expect(error).toMatchObject({ message: expect.stringContaining(message), place });
});
