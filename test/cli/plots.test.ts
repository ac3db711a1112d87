import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEmbedded } from '../../src/protocol/page';
import { commandInFolder } from './elect';

const { folder, read, elect } = commandInFolder();
const files = {
  'cost.elect': `vary size in 4, 8; vary algorithm in lelann, chang-roberts; topology ring(size); ids random; runs 40
    plot messages by size; plot time by size`,
  'one.elect': 'topology ring(3); algorithm lelann',
};
const exported = (...words) => elect(files, 'export', 'cost.elect', '--format', 'svg', ...words);

test('export draws the chosen plot, in the chosen style', () => {
  expect(exported().stdout).toMatch(/<title>cost: messages by size[^]*n·Hₙ/);
  expect(exported('--no-bounds').stdout).not.toContain('n·Hₙ');
  expect(exported('--plot', 'time', '--log', 'y').stdout).toContain('mean time (log scale)');
  expect(exported('--histogram', '8,chang-roberts').stdout).toContain('size = 8, chang-roberts: 40 runs');
});

test.each([
  [['cost.elect', '--format', 'svg', '--plot', 'words'], '"messages by size" or "time by size"'],
  [['cost.elect', '--format', 'svg', '--histogram'], 'such as "8, chang-roberts"'],
  [['cost.elect', '--format', 'mermaid'], 'with --format svg or tikz'],
  [['one.elect', '--format', 'svg', '--log', 'x'], 'need a sweep'],
])('export %j is refused', (words, advice) => {
  expect(elect(files, 'export', ...words)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(advice),
  });
});

test('run and merge write the plots that export does', () => {
  expect(elect(files, 'run', 'cost.elect', '--plots', 'whole').status).toBe(0);
  expect(readdirSync(join(folder, 'whole')).sort()).toEqual(['cost-messages-by-size.svg', 'cost-time-by-size.svg']);
  const shards = Object.fromEntries(
    [1, 2].map((part) => [`${part}.shard`, elect({}, 'run', 'cost.elect', '--shard', `${part}/2`).stdout]),
  );
  expect(elect(shards, 'merge', '1.shard', '2.shard', '--plots', 'merged').status).toBe(0);
  for (const from of ['whole', 'merged']) expect(read(`${from}/cost-messages-by-size.svg`)).toBe(exported().stdout);
});

test('a page holds a sweep, and those of its notable runs that are small enough', () => {
  elect(
    { 'wide.elect': 'vary size in 4, 400; topology ring(size); algorithm lelann; runs 2' },
    'run',
    'wide.elect',
    '--html',
    'wide.html',
  );
  const [{ result, notable }] = readEmbedded(/id="embedded">(.*?)<\/script>/s.exec(read('wide.html'))[1]).runs;
  expect(result.points).toHaveLength(2);
  const held = Object.values(notable).map(({ result, tracing }) => `${result.n} ${tracing.state}`);
  expect(new Set(held)).toEqual(new Set(['4 recorded']));
});
