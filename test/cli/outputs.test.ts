import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { STARTER } from '../modules/folder';
import { commandInFolder } from './elect';

const { elect, shell, write, read, folder } = commandInFolder();
const at = (name) => join(folder, name);

const SWEEP = 'vary size in 8, 16; topology ring(size); ids random; algorithm peterson; runs 100';
const ENDLESS = 'topology ring(20); ids random; algorithm peterson; runs 1e9';
const UNTIDY = `topology  ring( 4 )\n${'# a remark\n'.repeat(200)}`;

beforeEach(() =>
  write({ 'a.elect': SWEEP, 'one.elect': 'topology ring(30); algorithm lelann', 'long.elect': ENDLESS }),
);
afterEach(() => expect(readdirSync(folder, { recursive: true }).filter((name) => /partial-/.test(name))).toEqual([]));

describe('a bad target is found before a run that would not end', () => {
  test.each(['--csv', '--html', '--trace', '--junit', '--shard 1/2 --out'])('%s', (option) => {
    for (const [path, said] of [
      [join('no', 'such'), 'its folder is missing'],
      ['.', 'it is a folder'],
      [join('a.elect', 'within'), /not a directory|its folder is missing/],
    ]) {
      const { status, stderr } = elect({}, 'run', 'long.elect', ...option.split(' '), path);
      expect(status).toBe(2);
      expect(stderr).toContain(`elect: cannot write ${path}: `);
      expect(stderr).toMatch(said);
    }
  });

  test.each([
    ['run long.elect --plots a.elect', 'cannot write in the folder a.elect'],
    ['export long.elect --format svg --out no/such.svg', 'cannot write no/such.svg'],
    ['run long.elect --csv same --html ./same', '--csv and --html would both write ./same'],
    ['run long.elect --json --csv -', '--json and --csv would both write standard output'],
    ['run net.elect --csv net.csv', '--csv would overwrite the input net.csv'],
    ['run long.elect --html mine.ts', '--html would overwrite the input mine.ts'],
  ])('%s', (line, said) => {
    const files = {
      'net.elect': 'topology file("net.csv"); algorithm phase',
      'net.csv': 'from,to\n1,2',
      'mine.ts': '',
    };
    expect(elect(files, ...line.split(' '))).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(said) });
  });
});

test('paths with spaces and accents work, and patterns need no shell', () => {
  const files = {
    'mes données (2)/un é.elect': 'topology ring(3); algorithm "./à moi.ts"',
    'mes données (2)/à moi.ts': STARTER,
  };
  const { stdout } = elect(files, 'run', join('mes données (2)', '*.elect'), '--json', '--csv', 'les résultats.csv');
  expect(JSON.parse(stdout).results).toMatchObject([{ file: join('mes données (2)', 'un é.elect'), leader: 1 }]);
  expect(read('les résultats.csv')).toContain('un é,à moi,ring(3)');
  expect(elect({}, 'run', '*.none').stderr).toContain('*.none: Cannot read the file');
});

test('a shard in a file merges', () => {
  expect(elect({}, 'run', 'a.elect', '--shard', '1/1', '--out', 'part 1.json')).toMatchObject({
    status: 0,
    stdout: '',
  });
  expect(elect({}, 'merge', 'part *.json').stdout).toBe(elect({}, 'run', 'a.elect').stdout);
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test.each([
    ['run a.elect --csv', 'old.csv'],
    ['run a.elect --html', 'old.html'],
    ['run one.elect --trace', 'old.elect-trace'],
    ['run a.elect --shard 1/1 --out', 'old.json'],
    ['export one.elect --format svg --out', 'old.svg'],
    ['export a.elect --format svg --out', 'old.svg'],
    ['run a.elect --plots . #', 'a-messages-by-size.svg'],
    ['format', 'old.elect'],
  ])('a disk that fills in `%s` leaves the old file', (line, file) => {
    write({ [file]: UNTIDY });
    expect(shell(`ulimit -f 1; elect ${line} ${file}`)).toMatchObject({
      status: 2,
      stderr: `elect: cannot write ${file}: file too large\n`,
    });
    expect(read(file)).toBe(UNTIDY);
  });

  test('one failed output costs neither the results nor the others, and is saved elsewhere', () => {
    const { status, stdout, stderr } = shell('elect run a.elect --csv /dev/full --html /dev/full --trace kept');
    expect([status, stdout, existsSync(at('kept'))]).toEqual([2, elect({}, 'run', 'a.elect').stdout, true]);
    expect(stderr).toContain('elect: cannot write /dev/full: no space left on device\n');
    expect(readFileSync(/saved as (.*) instead/.exec(stderr)[1], 'utf8')).toContain('</html>');
    expect(statSync('/dev/full').isCharacterDevice()).toBe(true);
  });

  test.each([
    'run a.elect',
    'run a.elect --json',
    'list',
    'validate a.elect',
    'export one.elect --format jsonl',
    '--help',
  ])('a full standard output fails `%s`', (line) => {
    const { status, stderr } = shell(`elect ${line} > /dev/full`);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^elect: cannot write standard output: no space left on device\n/);
    expect(stderr).not.toMatch(/^ +at /m);
  });

  test('a report outlives a full standard output, and a shard that is cut short does not pass for whole', () => {
    expect(shell('elect run a.elect > /dev/full').stderr).toContain('✓ a: ok, 200 runs');
    expect(shell('ulimit -f 1; elect run a.elect --shard 1/1 > cut').status).toBe(2);
  });

  test.each(['run a.elect', 'run a.elect --json', 'export one.elect --format jsonl', 'run mine.elect'])(
    'a closed pipe is no fault of `%s`',
    (line) => {
      write({ 'mine.elect': 'topology ring(3); algorithm "./mine.ts"', 'mine.ts': `console.log(1);${STARTER}` });
      expect(shell(`elect ${line} 2>&1 | true`)).toEqual({ status: 0, stdout: '', stderr: '' });
    },
  );

  test('files are still written after the pipe has closed, and rows that nobody reads end the sweep', () => {
    expect(shell('elect run a.elect --csv rows.csv | true').status).toBe(0);
    expect(read('rows.csv').trimEnd().split('\n')).toHaveLength(201);
    expect(shell('elect run long.elect --csv - | head -2 | wc -l')).toMatchObject({ status: 3, stdout: '2\n' });
  });

  test('/dev/stdout gets the data alone, as a pipe or as a file', () => {
    elect({}, 'run', 'a.elect', '--csv', 'rows.csv');
    expect(shell('elect run a.elect --csv /dev/stdout')).toMatchObject({
      stdout: read('rows.csv'),
      stderr: expect.stringContaining('✓ a: ok'),
    });
    shell('echo before > log; elect run a.elect --csv /dev/stdout >> log');
    expect(read('log')).toBe(`before\n${read('rows.csv')}`);
    expect(shell('elect run a.elect --json --csv /dev/null > /dev/null').status).toBe(0);
    expect(shell('elect run a.elect --csv >(cat) > /dev/null').status).toBe(0);
  });

  test('links are followed, even to nothing, and modes are kept', () => {
    mkdirSync(at('far'));
    write({ 'far/page.html': 'old', 'far/text.elect': UNTIDY });
    chmodSync(at('far/page.html'), 0o600);
    chmodSync(at('far/text.elect'), 0o666);
    const links = { page: 'far/page.html', rows: 'far/rows.csv', 'text.elect': 'far/text.elect', input: 'a.elect' };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, at(link));
    expect(shell('elect run a.elect --html page --csv rows && elect format text.elect').status).toBe(0);
    expect(Object.keys(links).every((link) => lstatSync(at(link)).isSymbolicLink())).toBe(true);
    expect(['page', 'text.elect'].map((name) => statSync(at(name)).mode & 0o777)).toEqual([0o600, 0o666]);
    expect([read('page').slice(0, 2), read('rows').slice(0, 8), read('text.elect').slice(0, 16)]).toEqual([
      '<!',
      'scenario',
      'topology ring(4)',
    ]);
    expect(shell('elect run a.elect --csv input').stderr).toContain('would overwrite the input');
  });

  test.skipIf(process.getuid?.() === 0)('a read-only file is left alone', () => {
    write({ 'locked.csv': 'old' });
    chmodSync(at('locked.csv'), 0o444);
    expect(shell('elect run long.elect --csv locked.csv').stderr).toContain('permission denied');
  });
});
