import { expect, test } from 'vitest';
import { defineProtocol, NEXT, parse, run, ScenarioError, sweep, verify } from '../../src/library';

const RING = 'topology ring(5); ids [3, 7, 1, 5, 2]; algorithm chang-roberts';
const OWN = { file: 'examples/any.elect' };

/** It is right where there is one initiator. */
const hasty = defineProtocol({
  needs: { network: 'ring' },
  kinds: ['won'],
  init: () => ({}),
  start(process) {
    process.win();
    process.send(NEXT, { kind: 'won' });
  },
  receive(process, message) {
    if (process.initiator) return;
    process.lose();
    process.send(NEXT, message);
  },
});

test('parse names the scenarios and locates the problems', () => {
  expect(parse('scenario "A" {\n  topology ring(3); algorithm lelan\n}')).toMatchObject({
    scenarios: ['A'],
    problems: [{ severity: 'error', file: 'scenario.elect', line: 2, column: 31 }],
  });
});

test('run, sweep and verify each give their own kind of result', async () => {
  expect(await run(RING, { seed: 4 })).toMatchObject({ leader: 1, messages: 12, seed: 4 });
  expect(await sweep(RING)).toMatchObject({ kind: 'sweep', runs: 1 });
  expect(await verify(RING)).toMatchObject({ kind: 'search', verdict: 'ok' });
});

test('a module is looked for beside the file', async () => {
  expect(await run('algorithm "./my-election.ts"; topology ring(3)', OWN)).toMatchObject({ leader: 1 });
});

test("a script's own object is run, swept and searched, also beside other calls", async () => {
  const options = { algorithm: hasty };
  const results = await Promise.all([
    run('topology ring(3); initiators 2', options),
    sweep('topology ring(3); initiators random(1); runs 30_000', options),
    verify('topology ring(3); initiators every', options),
  ]);
  expect(results).toMatchObject([{ leader: 2 }, { verdict: 'ok', runs: 30_000 }, { verdict: 'violated' }]);
});

test.each([
  ['topology ring(3)\nalgorithm lelan', {}, /^scenario.elect:2:11: /],
  [`${RING}; runs 2`, {}, /more than one run/],
  [`${RING}; scenario "A" {}; scenario "B" {}`, {}, /^Choose "A" or "B"/],
  [RING, { scenario: 'C' }, /^No scenario is called "C"/],
  ['topology ring(3)', { algorithm: { ...hasty, start: undefined } }, /The algorithm lacks `start`/],
])('what cannot be run is refused: %#', async (text, options, message) => {
  const error = await run(text, options).catch((reason) => reason);
  expect(error).toBeInstanceOf(ScenarioError);
  expect(error.message).toMatch(message);
});
