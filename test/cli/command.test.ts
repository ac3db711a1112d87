import { describe, expect, test } from 'vitest';
import { commandInFolder } from './elect';

const { elect, read } = commandInFolder();

const RING = 'topology ring(5)\nids [3, 7, 1, 5, 2]\ndelay constant(1)\n';
const run = (text, ...options) => elect({ 'a.elect': text }, 'run', 'a.elect', ...options);

describe('elect run', () => {
  test('prints the verdict, the cost beside its bounds, and each expectation', () => {
    expect(run(`${RING}algorithm peterson\nexpect leader = 1\nexpect rounds = 2`)).toEqual({
      status: 1,
      stderr: '',
      stdout: `✗ a: ok, leader 1
  run        peterson on ring(5), n = 5, m = 5, k = 5, seed 1
  messages   30 (one 15, two 10, small 5)
               exactly 30 = 2n·rounds
               at most 30 = 2n(⌊log₂ k⌋ + 1)
               on average at least 11.417 = n·Hₙ (all initiate, over all placements)
  time       17
  rounds     3
               at most 3 = ⌊log₂ k⌋ + 1
  expect     ✓ leader = 1
             ✗ rounds = 2: rounds is 3 (a.elect:6:1)
`,
    });
  });

  test.each([
    [0, 'algorithm lelann', 'ok, leader 1'],
    [0, 'algorithm phase(0); expect violation', 'two-leaders at time 0'],
    [1, 'algorithm phase(0)', 'Processes 3 and 7 lead at once'],
    [3, 'algorithm lelann; limit 9', 'limit of 9 events'],
    [
      1,
      'algorithm lelann; scenario "A" { limit 9 }; scenario "B" { expect n = 1 }',
      '2 scenarios: 1 failed, 1 incomplete',
    ],
  ])('exits with %i on %s', (status, statements, said) => {
    expect(run(RING + statements)).toMatchObject({ status, stdout: expect.stringContaining(said) });
  });

  test('shows bad input with its place and line, and runs nothing', () => {
    expect(run('\ufefftopology ring(5)\r\n\talgorithm lelan\r\n', '--json')).toEqual({
      status: 2,
      stdout: '',
      stderr:
        'a.elect:2:12: Unknown algorithm `lelan`. Did you mean `lelann`?\n  \talgorithm lelan\n  \t          ^^^^^\n',
    });
  });

  test('gives a warning once, however many algorithms of a line it is for', () => {
    const { stderr } = run('topology complete(3); delay exponential(1)\nvary algorithm in bully, mamun, list-ring');
    expect(stderr.match(/^.*warning: Delays have no bound/gm)).toEqual(['a.elect:2:19: warning: Delays have no bound']);
  });

  test('prints only JSON with --json, also when it warns', () => {
    const { stdout, stderr } = run(
      `${RING}algorithm lelann; channels unordered; expect n = 5`,
      '--json',
      '--seed',
      '4',
    );
    expect(stderr).toContain('a.elect:4:19: warning: lelann assumes FIFO');
    expect(JSON.parse(stdout)).toMatchObject({
      version: 1,
      results: [
        {
          scenario: 'a',
          verdict: 'ok',
          algorithm: 'lelann',
          seed: 4,
          n: 5,
          m: 5,
          leader: 1,
          messages: 25,
          byKind: { tok: 25 },
          time: 5,
          expectations: [{ line: 4, holds: true }],
        },
      ],
    });
  });

  test('finds a scenario in whichever file has it', () => {
    const files = { 'a.elect': `${RING}algorithm lelann`, 'b.elect': `${RING}scenario "Mine" { algorithm franklin }` };
    const { stdout } = elect(files, 'run', 'a.elect', 'b.elect', '--scenario', 'Mine', '--json');
    expect(JSON.parse(stdout).results).toMatchObject([{ file: 'b.elect', algorithm: 'franklin' }]);
  });

  test('writes one self-contained page', () => {
    expect(run(`${RING}scenario "</script><b>" { algorithm lelann }`, '--html', 'my page.html').status).toBe(0);
    const page = read('my page.html');
    expect(page).toContain("default-src 'none'");
    expect(page).not.toContain('</script><b>');
  });

  test("keeps a scenario's name from steering the terminal", () => {
    expect(run(`${RING}scenario "\x1b[2J" { algorithm lelann }`).stdout).toContain('\ufffd[2J: ok');
  });
});

test.each([
  [['run', 'nowhere.elect'], 'nowhere.elect: Cannot read the file: no such file or directory.'],
  [['run', '.'], 'Cannot read the file: it is a folder.'],
  [['run', 'a'], 'Did you mean a.elect?'],
  [['run', 'mine.ts'], 'mine.ts: This is a module.'],
  [['run', 'a.elect', '--html', '--json'], "option '--html <file>' argument missing"],
  [['a.elect'], '`elect --help` lists the commands'],
  [['run', 'a.elect', '--seed', 'x'], 'whole number'],
  [['run', 'a.elect', '--scenario', 'B'], 'No scenario is called "B". The only one is "a".'],
  [['run', 'a.elect', '--html', 'no/page.html'], 'cannot write no/page.html'],
  [['run', '--html', 'b.elect', 'a.elect'], 'would overwrite the scenario file'],
  [['run', 'a.elect', '--jsn'], 'Did you mean --json?'],
  [['rnu'], 'Did you mean run?'],
  [[], 'Usage: elect'],
])('elect %j is bad input', (words, said) => {
  expect(elect({ 'a.elect': `${RING}algorithm lelann` }, ...words)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(said),
  });
});

describe('elect validate', () => {
  test('checks a network of millions without running it', () => {
    expect(elect({ 'a.elect': 'topology ring(1e7); algorithm lelann' }, 'validate', 'a.elect')).toMatchObject({
      status: 0,
      stdout: 'a.elect: 1 scenario, no errors\n',
    });
  });

  test('gives ranges as JSON', () => {
    const { status, stdout } = elect({ 'a.elect': `${RING}algorithm lelan` }, 'validate', '--json', 'a.elect');
    expect(status).toBe(2);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([
      { file: 'a.elect', line: 4, column: 11, endColumn: 16, severity: 'error' },
    ]);
  });
});

test('elect list gives the catalogue as text and as JSON', () => {
  expect(elect({}, 'list').stdout).toContain('also called: dolev-klawe-rodeh');
  expect(JSON.parse(elect({}, 'list', '--json').stdout).topologies).toContainEqual(
    expect.objectContaining({ usage: 'grid(rows, columns)' }),
  );
});
