import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { EXPORT_FORMATS } from '../../src/model/trace/view/view';

const folder = mkdtempSync(join(tmpdir(), 'export-'));
afterAll(() => rmSync(folder, { recursive: true }));
const elect = (line: string) =>
  spawnSync(process.execPath, [resolve('dist/elect.js'), ...line.split(' ')], { cwd: folder, encoding: 'utf8' });

writeFileSync(join(folder, 'a.elect'), 'topology complete(4); algorithm bully; crash leader at 4');
writeFileSync(
  join(folder, 'two.elect'),
  'topology ring(3); algorithm lelann\nscenario "A" { seed 1 }\nscenario "B" { seed 2 }',
);
writeFileSync(join(folder, 'foreign.elect-trace'), 'hello');

test.each(EXPORT_FORMATS)('a saved trace gives the same %s as its scenario', (format) => {
  expect(elect('run a.elect --trace a.elect-trace').status).toBe(0);
  const fresh = elect(`export a.elect --format ${format}`);
  expect([fresh.status, fresh.stderr, fresh.stdout.includes('coordinator')]).toEqual([0, '', true]);
  expect(elect(`export a.elect-trace --format ${format} --out saved.txt`).status).toBe(0);
  // The order of a JSON object's keys means nothing.
  const lines = (text: string) =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => (format === 'jsonl' ? JSON.parse(line) : line));
  expect(lines(readFileSync(join(folder, 'saved.txt'), 'utf8'))).toEqual(lines(fresh.stdout));
});

test('part of a run is exported on request, and said to be a part', () => {
  expect(elect('export a.elect --format svg --step 5 --count 6').stderr).toContain('steps 5 to 10');
  expect(elect('export a.elect --format svg --figure network --step 5').stdout).toContain('after step 5');
});

test.each([
  ['export two.elect --format svg', 'choose "A" or "B" with --scenario'],
  ['run two.elect --trace two.elect-trace', 'choose "A" or "B" with --scenario'],
  ['run a.elect --trace a.elect', 'would overwrite'],
  ['export a.elect --format png', 'svg, tikz'],
  ['export a.elect --format mermaid --figure network', 'needs --format svg or tikz'],
  ['export a.elect --format svg --step 999', 'but the trace has'],
  ['export foreign.elect-trace --format svg', 'not an Election Lab trace'],
  ['export missing.elect-trace --format svg', 'Cannot read the file'],
])('%s is bad input', (line, message) => {
  expect(elect(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
