import { parseXml } from '@rgrove/parse-xml';
import { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeEach, describe, expect, test } from 'vitest';
import { commandInFolder } from '../cli/elect';
import { isRunning, SLOW_STEP, TELLING } from '../cli/hangs';
import { onWinning, STARTER, starterWith } from '../modules/folder';
import { stepsOf } from '../docs/tutorial';

const { elect, start, write, read, folder } = commandInFolder();

const SHEET = 'algorithm chang-roberts\nscenario "Four" { topology ring(4) }\nscenario "Three" { topology ring(3) }';
const inClass = (modules) => Object.fromEntries(Object.entries(modules).map(([name, code]) => [`class/${name}`, code]));
const grade = (modules, ...words) =>
  elect({ 'sheet.elect': SHEET, ...inClass(modules) }, 'grade', 'sheet.elect', ...words);
const byName = (json) => Object.fromEntries(JSON.parse(json).submissions.map((each) => [each.submission, each]));
const elements = ({ children }) => children.filter(({ type }) => type === 'element');
const ON_FOUR = (code) => onWinning(`if (process.knows.size === 4) { ${code}; } process.win();`);

beforeEach(() => {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
});

test('the example gives what the manual shows, and its failing schedule replays', () => {
  cpSync('examples/grading', folder, { recursive: true });
  const steps = stepsOf('docs/grading.md');
  expect(steps).toHaveLength(2);
  for (const { words, lines } of steps) {
    const { status, stdout } = elect({}, ...words);
    expect(status).toBe(1);
    for (const line of lines) expect(stdout.replaceAll('\\', '/')).toContain(line.replace(/…$/, ''));
  }
});

test('each misbehaving submission gets its own result, and the others are graded', () => {
  const cases = {
    'right.ts': [STARTER, 'passed passed'],
    'noisy.ts': [`process.stdout.write('{'.repeat(1e6)); console.log(1); ${STARTER}`, 'passed passed'],
    'lingers.ts': [`setInterval(() => 0, 1000); process.send?.(1); ${STARTER}`, 'passed passed'],
    'folder of one/any name.ts': [STARTER, 'passed passed'],
    'loop.ts': [ON_FOUR('for (;;);'), 'error passed', 'This loop had not ended'],
    'buffers.ts': [ON_FOUR('Array.from({ length: 99 }, () => Buffer.alloc(1e7, 1))'), 'error passed', 'out of memory'],
    'heap.ts': [ON_FOUR('Array.from({ length: 1e8 }, () => [1, 2])'), 'error passed', 'The limit is 250 MB.'],
    'exit.ts': [ON_FOUR('globalThis.process.exit(0)'), 'error passed', 'ended the process with status 0'],
    'throws.ts': [ON_FOUR('null.field'), 'error passed', /throws.ts:28:\d+: The algorithm threw TypeError/],
    'syntax.ts': ['export default {', 'error error', /On loading: class.syntax.ts:1:\d+: Syntax error/],
    'empty.js': ['', 'error error', 'exports no algorithm'],
    'wide.ts': [Buffer.from(`\ufeff${STARTER}`, 'utf16le'), 'error error', 'not UTF-8 text'],
    'work.zip': ['', 'error error', 'not a .ts or .js file'],
  };
  const modules = Object.fromEntries(Object.entries(cases).map(([name, [code]]) => [name, code]));
  const clutter = { 'election-lab.d.ts': '', '._right.ts': '' };
  const limits = ['--time-limit', '60', '--memory-limit', '250', '--jobs', '3'];
  const { status, stdout, stderr } = grade({ ...modules, ...clutter }, 'class', '--json', ...limits);
  const graded = byName(stdout);
  expect([status, stderr, Object.keys(graded).length]).toEqual([1, '', Object.keys(cases).length]);
  for (const [name, [, statuses, reason = /^$/]] of Object.entries(cases)) {
    const { results } = graded[name.split('/')[0]];
    expect(results.map(({ status }) => status).join(' '), name).toBe(statuses);
    expect(results[0].reasons.join(), name).toMatch(reason);
  }
  expect(graded['noisy.ts'].results[0].printed).toMatch(/^[{1\n]{4000}…$/);
});

test('the time limit ends a slow step and a slow load', () => {
  const modules = { 'step.ts': ON_FOUR(SLOW_STEP), 'load.ts': SLOW_STEP };
  const { status, stdout } = grade(modules, 'class', '--json', '--time-limit', '2.5', '--jobs', '2');
  const late = (when) => ({
    status: 'incomplete',
    reasons: [`${when}It had not ended at the time limit of 2.5 seconds.`],
  });
  expect([status, byName(stdout)]).toMatchObject([
    3,
    {
      'step.ts': { results: [late(''), { status: 'passed' }] },
      'load.ts': { results: [late('On loading: '), late('On loading: ')] },
    },
  ]);
});

test('the status is 0 if all pass, and 3 if messages merely never end', () => {
  expect(grade({ 'a.ts': STARTER }, join('class', '*.ts'), 'peterson')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 submissions: 2 passed'),
  });
  const files = {
    'b.elect': `limit 1000; ${SHEET}`,
    'b.ts': starterWith('const { state } = process;', 'return process.send(NEXT, token);'),
  };
  expect(elect(files, 'grade', 'b.elect', 'b.ts')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('limit of 1,000 events'),
  });
});

test("users' text stays text in JUnit, CSV and the terminal", () => {
  const odd = `<&"]]>\x1b[2J\x00\ud800`;
  const thrower = onWinning(`console.log(${JSON.stringify(odd)}); throw new Error(${JSON.stringify(odd)});`);
  const modules = { '=1&1.ts': thrower, 'é.ts': STARTER, 'wrong.ts': onWinning('process.lose();') };
  expect(grade(modules, 'class', '--junit', 'r.xml', '--csv', 'r.csv').stdout).toContain('<&"]]>\ufffd[2J');

  const { root } = parseXml(read('r.xml'));
  expect(root.attributes).toMatchObject({ tests: '6', failures: '2', errors: '2' });
  const suites = Object.fromEntries(elements(root).map((suite) => [suite.attributes.name, elements(suite)]));
  expect(suites['é.ts'].map((each) => [each.attributes.name, elements(each)])).toEqual([
    ['Four', []],
    ['Three', []],
  ]);
  expect(elements(suites['wrong.ts'][0])).toMatchObject([{ name: 'failure' }]);
  const [error, printed] = elements(suites['=1&1.ts'][0]);
  expect(error.attributes.message).toContain('<&"]]>\\u001b[2J\\u0000\\ud800');
  expect([error.name, printed.name, printed.text]).toEqual(['error', 'system-out', expect.stringContaining('<&"]]>')]);

  expect(Papa.parse(read('r.csv'), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { submission: "'=1&1.ts", outcome: 'failed', Four: 'error' },
    { submission: 'é.ts', outcome: 'passed', passed: '2', 'out of': '2' },
    { submission: 'wrong.ts', Three: 'failed', 'first reason': expect.stringContaining('no-leader') },
  ]);
});

describe('a replay, handed back without the class', () => {
  function handedBack(modules, sheet, name) {
    elect({ 'sheet.elect': sheet, ...inClass(modules) }, 'grade', 'sheet.elect', 'class', '--replays', 'out');
    rmSync(join(folder, 'class'), { recursive: true });
    renameSync(join(folder, 'out', name), join(folder, 'mine'));
    return read('mine/1-sheet.elect').split('\n')[0];
  }

  test('has all the files of a module, and never the reference', () => {
    write({ 'solution.ts': STARTER });
    const modules = { 'a/index.ts': "export { default } from './parts/b';", 'a/parts/b.ts': onWinning('') };
    handedBack(modules, 'topology ring(3); algorithm "./solution.ts"; ids random; runs 5', 'a');
    expect(existsSync(join(folder, 'mine', 'solution.ts'))).toBe(false);
    expect(elect({}, 'run', 'mine/1-sheet.elect').stdout).toContain('no-leader');
  });

  test('shows an endless run as endless', () => {
    const modules = { 'a.ts': starterWith('const { state } = process;', 'return process.send(NEXT, token);') };
    handedBack(modules, 'topology ring(2); algorithm lelann; ids every; schedules every', 'a');
    expect(elect({}, 'run', 'mine/1-sheet.elect')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('endless'),
    });
  });

  test("fails again where only the reference's terms make it fail", () => {
    const cheat = starterWith('process.prefers(', '!process.prefers(').replace('kinds', "winner: 'any', kinds");
    const header = handedBack({ 'a.ts': cheat }, 'topology ring(3); algorithm lelann; schedules every', 'a');
    expect(header).toContain('elect run 1-sheet.elect --algorithm "./a.ts"');
    expect(elect({}, 'run', 'mine/1-sheet.elect', '--algorithm', 'mine/a.ts')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('wrong-leader'),
      stderr: expect.stringContaining("warning: The module is held to `winner: 'best-initiator'`, as lelann is."),
    });
  });
});

test.each([
  [['nowhere/'], 'there is no file or folder nowhere/'],
  [['lelan'], 'Did you mean `lelann`?'],
  [['sheet.elect'], 'sheet.elect is no module'],
  [['class', '--junit', 'no/such.xml'], 'cannot write no/such.xml'],
  [['class', '--replays', '.'], '--replays needs a folder of its own'],
  [['class', '--time-limit', '0'], 'a number of seconds'],
])("%j is the lecturer's bad input", (words, said) => {
  expect(grade({ 'a.ts': STARTER }, ...words)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(said),
  });
});

test('a file that cannot be searched grades nobody, and one that its reference fails gets a warning', () => {
  const graded = (text) =>
    elect({ 'a.elect': `topology ring(3); ${text}`, 'a.ts': STARTER }, 'grade', 'a.elect', 'a.ts');
  expect(graded('algorithm lelann; loss 1%; schedules every')).toMatchObject({ status: 2, stdout: '' });
  expect(graded('vary algorithm in lelann, peterson')).toMatchObject({ status: 2, stdout: '' });
  expect(graded('algorithm lelann; expect messages < 9')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('the reference itself does not pass "a"'),
  });
});

test.skipIf(process.platform === 'win32').for(['Ctrl-C', 'SIGKILL'])('%s leaves no orphan', async (how) => {
  const modules = { 'a.ts': STARTER, 'b.ts': `${TELLING}; ${SLOW_STEP}` };
  write({ 'sheet.elect': SHEET, 'r.csv': 'old', ...inClass(modules) });
  const command = start('grade', 'sheet.elect', 'class', '--jobs', '1', '--time-limit', '999', '--csv', 'r.csv');
  await expect.poll(() => existsSync(join(folder, 'pid')) && read('pid') !== '').toBe(true);
  if (how === 'Ctrl-C') command.pressCtrlC();
  else command.kill(how);
  expect([(await command.ended).status, read('r.csv')]).toEqual([how === 'Ctrl-C' ? 3 : how, 'old']);
  await expect.poll(() => isRunning(read('pid'))).toBe(false);
  if (how === 'Ctrl-C') expect(read('r.partial.csv')).toMatch(/\na.ts,passed[^\n]*\n$/);
});
