import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { STARTER } from '../modules/folder';
import { commandInFolder } from './elect';

const { elect, read } = commandInFolder();
const run = (text, ...words) =>
  elect({ 'sheets/a.elect': text, 'mine.ts': STARTER }, 'run', 'sheets/a.elect', ...words);
const resultsOf = (text, algorithm) => JSON.parse(run(text, '--json', '--algorithm', algorithm).stdout).results;

test('a built-in algorithm takes the place of each, as if the file named it', () => {
  const text = `topology ring(4); algorithm lelann; scenario "A" { vary algorithm in peterson, "./gone.ts" }
    scenario "B" { expect leader = 1 }`;
  expect(resultsOf(text, 'extinction(wave: tarry)')).toMatchObject([
    { algorithm: 'extinction(wave: tarry)' },
    { algorithm: 'extinction(wave: tarry)', expectations: [{ line: 2, holds: true }] },
  ]);
});

test('a module is found from the working directory, with or without a reference, and runs in threads', () => {
  expect(resultsOf('topology ring(4)', 'mine.ts')).toMatchObject([{ algorithm: 'mine', leader: 1 }]);
  // The starter does not tell everyone who has won, and Peterson's algorithm does.
  expect(resultsOf('topology ring(4); algorithm peterson; ids every; schedules every', 'mine.ts')).toMatchObject([
    { points: [{ algorithm: 'mine', violated: 24 }] },
  ]);
});

test.each([
  ['lelan', 'a.elect:2:1: With the algorithm `lelan`: Unknown algorithm `lelan`. Did you mean `lelann`?'],
  ['bully', 'a.elect:2:1: With the algorithm `bully`: bully needs a complete network'],
  ['gone.ts', 'elect: There is no file gone.ts.'],
  ['sheets/', '`elect grade` takes a folder'],
])('--algorithm %s is bad input', (algorithm, said) => {
  expect(run('topology ring(4)\nalgorithm lelann', '--algorithm', algorithm)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(said),
  });
});

test('--junit has a case for each scenario, and an incomplete one is an error', () => {
  const text =
    'topology ring(4); algorithm lelann; scenario "A" {}; scenario "B" { limit 1 }; scenario "C" { expect n = 1 }';
  expect(run(text, '--junit', 'report.xml').status).toBe(1);
  expect(parseXml(read('report.xml')).root.attributes).toMatchObject({ tests: '3', failures: '1', errors: '1' });
});
