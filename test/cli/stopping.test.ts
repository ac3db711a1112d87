import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from 'vitest';
import { onWinning, RING, STARTER } from '../modules/folder';
import { commandInFolder } from './elect';
import { isRunning, SLOW_STEP, TELLING } from './hangs';

const { elect, start, write, read, folder } = commandInFolder();

const QUICK = 'scenario "Quick" { topology ring(3); algorithm lelann }\n';
const LONG = {
  'a run': 'topology ring(1e5); algorithm lelann; limit 1e12',
  'a search': 'topology complete(7); algorithm extinction; channels unordered; schedules every',
  'many searches': 'topology complete(7); algorithm extinction; ids every; schedules every',
  'a stuck module': RING,
  'a stuck rehearsal': `${RING}; runs 10`,
  'a stuck search': `${RING}; schedules every`,
  'stuck threads': `${RING}; schedules every; ids every`,
};
const STUCK = onWinning(`${TELLING}; ${SLOW_STEP};`);
const drafts = () => readdirSync(folder).filter((name) => name.includes('.partial-'));
const hasRows = () => drafts().some((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size > 0);
const isStuck = () => existsSync(join(folder, 'pid')) && read('pid') !== '';

beforeEach(() => {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
});

describe('--time-limit', () => {
  test.each(Object.entries(LONG))('ends %s as incomplete, and goes on', (_, text) => {
    const files = { 'a.elect': `scenario "Long" { ${text} }\n${QUICK}`, 'mine.ts': STUCK };
    const { status, stdout } = elect(files, 'run', 'a.elect', '--time-limit', '1.5', '--json');
    expect(status).toBe(3);
    expect(JSON.parse(stdout).results).toMatchObject([
      { outcome: 'incomplete', stopped: 'It had not ended at the time limit of 1.5 seconds.' },
      { outcome: 'passed' },
    ]);
  });

  test('ends a module that never loads', () => {
    expect(elect({ 'a.elect': RING, 'mine.ts': SLOW_STEP }, 'run', 'a.elect', '--time-limit', '0.5')).toEqual({
      status: 3,
      stdout: '',
      stderr: 'elect: the time limit was reached while the scenarios and their modules were loading.\n',
    });
  });
});

test('a module that ends the process has not passed', () => {
  expect(
    elect({ 'a.elect': RING, 'mine.ts': onWinning('globalThis.process.exit(0);') }, 'run', 'a.elect'),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ended the process'),
  });
});

describe.skipIf(process.platform === 'win32')('signals', () => {
  test.for(Object.entries(LONG))('Ctrl-C in %s keeps what had finished, and the old files', async ([, text]) => {
    write({ 'a.elect': `${QUICK}scenario "Long" { ${text} }`, 'mine.ts': STUCK, 'old.csv': 'old', 'old.html': 'old' });
    const command = start('run', 'a.elect', '--json', '--csv', 'old.csv', '--html', 'old.html');
    await expect.poll(text.includes('mine.ts') ? isStuck : hasRows).toBe(true);
    // Node hears no signal for an instant as one scenario gives way to the next.
    await setTimeout(200);
    command.pressCtrlC();
    const { status, stdout } = await command.ended;
    expect([status, JSON.parse(stdout).results[0].outcome]).toEqual([3, 'passed']);
    expect([read('old.csv'), read('old.html'), drafts()]).toEqual(['old', 'old', []]);
    expect(read('old.partial.csv')).toContain('Quick');
    expect(read('old.partial.html')).toContain('</html>');
  });

  test.for(['peterson', '"./mine.ts"'])('SIGINT in a sweep of %s keeps a row for each finished run', async (name) => {
    const text = `topology ring(20); algorithm ${name}; ids random; runs 1e9`;
    write({ 'a.elect': text, 'mine.ts': STARTER, 'plots/a-messages-histogram.svg': 'old' });
    const command = start('run', 'a.elect', '--json', '--csv', 'rows.csv', '--plots', 'plots');
    await expect.poll(hasRows).toBe(true);
    command.kill('SIGINT');
    const { status, stdout } = await command.ended;
    const [{ runs, verdict }] = JSON.parse(stdout).results;
    expect([status, verdict, read('rows.partial.csv').trimEnd().split('\n').length]).toEqual([
      3,
      'incomplete',
      runs + 1,
    ]);
    expect(read('plots/a-messages-histogram.svg')).toBe('old');
    expect(read('plots/a-messages-histogram.partial.svg')).toContain('</svg>');
  });

  test('Ctrl-C writes no part of a shard', async () => {
    write({ 'a.elect': 'topology ring(20); algorithm peterson; runs 1e8', shard: 'old' });
    const command = start('run', 'a.elect', '--shard', '1/2', '--out', 'shard', '--csv', 'rows.csv');
    await expect.poll(hasRows).toBe(true);
    command.pressCtrlC();
    expect([(await command.ended).status, read('shard'), drafts()]).toEqual([3, 'old', []]);
  });

  test('Ctrl-C in `format` leaves each file whole, and no draft', async () => {
    const names = Array.from({ length: 400 }, (_, index) => `${index}.elect`);
    write(Object.fromEntries(names.map((name) => [name, 'seed  1'])));
    const command = start('format', ...names);
    await expect.poll(() => read('0.elect'), { interval: 5 }).toBe('seed 1\n');
    command.kill('SIGINT');
    await command.ended;
    expect([drafts(), names.map(read).filter((text) => !/^seed +1\n?$/.test(text))]).toEqual([[], []]);
  });

  test.for(['SIGTERM', 'SIGKILL'])('%s leaves no orphan of a stuck module', async (signal) => {
    write({ 'a.elect': RING, 'mine.ts': STUCK });
    const command = start('run', 'a.elect');
    await expect.poll(isStuck).toBe(true);
    command.kill(signal);
    expect((await command.ended).status).toBe(signal);
    await expect.poll(() => isRunning(read('pid'))).toBe(false);
  });
});
