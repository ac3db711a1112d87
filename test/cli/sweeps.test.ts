import { resolve } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { commandInFolder } from './elect';

const { elect, read } = commandInFolder();

const SWEEP = `topology ring(size); ids random; let size = 4
scenario "=Rings, compared" { vary size in 8, 24; vary algorithm in peterson, extinction(wave: ring); runs 1500; expect mean(time) > 1 }
scenario "One run" { algorithm lelann }
scenario "Searched" { algorithm lelann; ids every; channels unordered; schedules every; expect violation }`;
const files = { 'a.elect': SWEEP };

test('the results and the rows are the same on any number of cores', () => {
  const [one, three] = [1, 3].map((jobs) => ({
    ...elect(files, 'run', 'a.elect', '--json', '--jobs', `${jobs}`, '--csv', 'rows.csv'),
    rows: read('rows.csv'),
  }));
  expect(one.status).toBe(0);
  expect(three).toEqual(one);

  const { data } = Papa.parse(one.rows, { header: true, skipEmptyLines: true, dynamicTyping: true });
  expect(data).toHaveLength(6000 + 1 + 24);
  expect(data[1]).toMatchObject({
    scenario: "'=Rings, compared",
    algorithm: 'peterson',
    size: 8,
    seed: 2,
    verdict: 'ok',
    leader: 1,
  });
  expect(data.at(-1)).toMatchObject({ placement: '4 3 2 1', verdict: 'violated', most: 16 });
  const total = data.slice(0, 1500).reduce((sum, { messages }) => sum + messages, 0);
  expect(JSON.parse(one.stdout).results[0].points[0].quantities.messages.mean).toBeCloseTo(total / 1500, 10);
});

describe('shards', () => {
  const shard = (part, ...options) => elect(files, 'run', 'a.elect', '--shard', part, ...options).stdout;
  const merge = (shards, ...options) => elect(shards, 'merge', ...Object.keys(shards), ...options);

  test('merge to exactly the unsharded result, in any order', () => {
    const shards = { c: shard('3/3'), a: shard('1/3'), b: shard('2/3') };
    for (const options of [[], ['--json']])
      expect(merge(shards, ...options).stdout).toBe(elect(files, 'run', 'a.elect', ...options).stdout);
  });

  test('are refused when missing, repeated, mismatched or damaged', () => {
    const [a, b] = [shard('1/2'), shard('2/2')];
    for (const [shards, said] of [
      [{ a }, 'of 2 shards, 2 is missing'],
      [{ a, b, again: a }, 'shard 1/2 is repeated, in a and again'],
      [{ a, b: shard('2/2', '--seed', '5') }, 'a and b do not match'],
      [{ a, b: shard('2/3') }, 'a is one of 2 shards, but b is one of 3'],
      [{ a, b: b.slice(0, 900) }, 'b: the shard is cut off'],
      [{ a, b: b.replace('"runs":7', '"runs":8') }, 'b: the shard has changed'],
      [{ a, b: b.replace('"version":1', '"version":2') }, 'Update Election Lab'],
      [{ a, b: '' }, 'did not finish'],
      [{ a, b: SWEEP }, 'not a shard'],
    ]) {
      expect(merge(shards)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(said) });
    }
  });

  test('of version 1 still merge', () => {
    const fixtures = [1, 2].map((index) => resolve(`test/cli/fixtures/version-1-shard-${index}.json`));
    expect(JSON.parse(elect({}, 'merge', ...fixtures, '--json').stdout).results).toMatchObject([
      {
        outcome: 'passed',
        runs: 24,
        points: [{ quantities: { messages: { min: 7, max: 10, mean: expect.closeTo(25 / 3, 9) } } }],
      },
    ]);
  });
});

test('verify saves a counterexample, which replays against a changed scenario', () => {
  const ring = 'topology ring(3)\nchannels unordered\n';
  const found = elect({ 'a.elect': `${ring}algorithm lelann` }, 'verify', 'a.elect', '--trace', 'found.elect-trace');
  expect(found).toMatchObject({ status: 1, stdout: expect.stringContaining('✗ a: violated') });
  const replay = (algorithm) =>
    elect({ 'b.elect': `${ring}algorithm ${algorithm}\nreplay "found.elect-trace"` }, 'run', 'b.elect');
  expect(replay('lelann')).toMatchObject({ status: 1, stdout: expect.stringContaining('no-leader') });
  expect(replay('chang-roberts').status).toBe(0);
  expect(elect({ 'found.elect-trace': 'junk' }, 'run', 'b.elect').stderr).toContain(
    'b.elect:4:8: This is not an Election Lab trace file.',
  );
});

test("a replay of a sampled run has that run's losses", () => {
  const lossy = 'topology complete(3); algorithm bully; loss 2%\n';
  expect(elect({ 'a.elect': `${lossy}runs 50` }, 'run', 'a.elect', '--trace', 'lost.elect-trace').status).toBe(1);
  const { stdout } = elect({ 'b.elect': `${lossy}replay "lost.elect-trace"` }, 'run', 'b.elect', '--json');
  expect(JSON.parse(stdout).results).toMatchObject([{ verdict: 'violated', notes: [] }]);
});
