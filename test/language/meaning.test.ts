import { describe, expect, test } from 'vitest';
import { planJob } from '../../src/jobs/plan';
import { compile } from '../../src/language/compile';
import { locator } from '../../src/model/source';
import { run, scenarioOf } from '../support';

const BASE = 'topology ring(5); algorithm chang-roberts\n';
const withoutPlaces = (scenario) =>
  JSON.parse(JSON.stringify(scenario, (key, value) => (key === 'span' || key === 'text' ? undefined : value)));

describe('expressions', () => {
  test.each([
    ['1 + 2 * 3', 7],
    ['(1 + 2) * 3', 9],
    ['10 - 3 - 2', 5],
    ['24 / 4 / 2', 3],
    ['2 ^ 3 ^ 2', 512],
    ['-2 ^ 2', -4],
    ['2 ^ -1', 0.5],
    ['n-1', 4],
    ['n--1', 6],
    ['4*n-4', 16],
    ['1_000 + 1e3 + .5', 2000.5],
    ['250%', 2.5],
    ['floor(log2(n)) + ceil(ln(n))', 4],
    ['sqrt(abs(-16))', 4],
    ['harmonic(4)', 25 / 12],
    ['harmonic(1e6)', 14.392726722865724],
    ['m + k + diameter', 12],
    ['position(2) + leader', 3],
    ['messages.TOK + messages.leader', 15],
  ])('%s is %d', (expression, value) => {
    const holds = (other) => run(`${BASE}expect ${expression} = ${other}`).expectations[0].holds;
    expect([holds(value), holds(value + 0.001)]).toEqual([true, false]);
  });

  test.each([
    ['0.1 + 0.2 = 0.3', true],
    ['0.1 + 0.2 <= 0.3', true],
    ['0.1 + 0.2 > 0.3', false],
    ['0.1 + 0.2 != 0.3', false],
    ['1 < 2', true],
    ['2 < 2', false],
    ['2 >= 3', false],
    ['1 != 2', true],
    ['n ≤ 5', true],
    ['1 / 0 = 1e300', false],
    ['sqrt(-1) != 1', false],
  ])('%s is %s', (comparison, holds) => {
    expect(run(`${BASE}expect ${comparison}`).expectations[0].holds).toBe(holds);
  });
});

describe('an expectation reports', () => {
  test.each([
    ['expect messages = 14', false, 'messages is 15', 'failed'],
    ['expect messages < 2 * n', false, 'messages is 15 and the right side is 10', 'failed'],
    ['expect violation', false, 'no violation', 'failed'],
    ['ids [1, 2, 1, 2, 3]; expect leader != 9', false, 'there are 2 leaders', 'failed'],
    ['ids [1, 2, 1, 2, 3]; expect violation Two_Leaders', true, 'found two-leaders', 'passed'],
    ['ids [1, 2, 1, 2, 3]; expect violation no-leader', false, 'found two-leaders', 'failed'],
    ['ids [1, 2, 1, 2, 3]; expect n = 5', true, 'n is 5', 'failed'],
    ['limit 6; expect messages = 15', null, 'the run was cut short', 'incomplete'],
    ['limit 6; expect violation', null, 'the run was cut short', 'incomplete'],
    ['limit 6; expect n = 4', false, 'n is 5', 'failed'],
  ])('%s', (statements, holds, actual, outcome) => {
    expect(run(BASE + statements)).toMatchObject({ outcome, expectations: [{ holds, actual }] });
  });
});

describe('a file as people type it means the same as a clean one', () => {
  const clean =
    'topology grid(2, 3)\nids [3, 7, 1, 5, 2, 4]\nalgorithm extinction(wave: tarry)\ninitiators 7, 5 at 2.5\nexpect messages <= 2 * m * k\n';
  test.each([
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['a byte order mark', `\ufeff${clean}`],
    ['capitals', clean.toUpperCase()],
    ['one line', clean.replaceAll('\n', ';')],
    ['another order', clean.split('\n').reverse().join('\n')],
    ['tabs and hard spaces', clean.replaceAll(' ', '\u00a0\t')],
    ['comments and blank lines', clean.replaceAll('\n', ' # é ] {\n\n// "\n')],
    ['lists over lines', clean.replace('1, 5, 2, 4]', '\n 1, 5, # more\n 2, 4,\n]')],
    ['names for positions', clean.replace('2, 3)', 'columns: 3, rows: 2)').replace('wave: ', '')],
    [
      'variables, defined later',
      `${clean.replace('2, 3)', 'Rows, rows + 1)').replace('2 * m * k', 'most')}let rows = 2; let most = 2 * m * k`,
    ],
  ])('%s', (_, text) => {
    expect(withoutPlaces(scenarioOf(text))).toEqual(withoutPlaces(scenarioOf(clean)));
  });

  test.each(['Chang_Roberts', 'chang-roberts()', 'Chang–Roberts'])('algorithm %s', (name) => {
    expect(scenarioOf(`topology ring(3); algorithm ${name}`).algorithm.name).toBe('chang-roberts');
  });
});

describe('lists and names', () => {
  test.each([
    ['[0..4]', [0, 1, 2, 3, 4]],
    ['10..30 step 5', [10, 15, 20, 25, 30]],
    ['[n..1]', [5, 4, 3, 2, 1]],
    ['9, [1..3], 2^40', [9, 1, 2, 3, 2 ** 40]],
    ['[low, 9]; let low = [1..7 step 2]', [1, 3, 5, 7, 9]],
  ])('ids %s', (list, ids) => {
    expect(scenarioOf(`${BASE}ids ${list}`).ids).toEqual(ids);
  });

  test('`at` binds to the one item before it', () => {
    const groups = scenarioOf(`${BASE}ids descending; initiators 5, 4 at 2, [1, position(3)] at 3`).initiators;
    expect(groups.map(({ who, at }) => [who.names.map(({ position }) => position), at])).toEqual([
      [[0], 0],
      [[1], 2],
      [[4, 2], 3],
    ]);
  });

  test('an ID names its process wherever the seed puts it', () => {
    expect(run(`${BASE}ids random; initiators 4; seed 12`).leader).toBe(4);
  });

  test('`ids` replaces the numbers of a drawn graph', () => {
    expect(run('topology graph { 7 -- 8 -- 9 }; algorithm tree; ids descending').leader).toBe(1);
  });

  test.each([
    'let n = 6; topology ring(n); expect n = 6',
    'let N = 3; topology grid(N, N); expect n = N ^ 2',
    'let k = 2; topology ring(6); initiators random(k); expect k = 2',
    'let ring = 4; let min = 2; let at = 1; topology ring(ring); elect min; initiators min at at; expect leader = min',
  ])('a variable may share a built-in name: %s', (text) => {
    expect(run(`algorithm extinction; ${text}`).outcome).toBe('passed');
  });
});

describe('scenario blocks', () => {
  const text = `let size = 4; topology ring(size); algorithm lelann; announce; expect leaders = 1
scenario "Plain" { }
scenario "Own"
{
  let size = 6; algorithm franklin; announce off; expect n = 6
}
scenario "Broken" { seed -1 }`;

  test('replace defaults by keyword and variables by name, and add expectations', () => {
    const [plain, own, broken] = compile(text, 'file').scenarios.map(({ study }) => study?.points[0]);
    expect(plain).toMatchObject({
      algorithm: { name: 'lelann' },
      announce: true,
      topology: { use: { arguments: { n: 4 } } },
    });
    expect(own).toMatchObject({
      algorithm: { name: 'franklin' },
      announce: false,
      topology: { use: { arguments: { n: 6 } } },
    });
    expect(own.expectations.map(({ text }) => text)).toEqual(['leaders = 1', 'n = 6']);
    expect(broken).toBeUndefined();
  });

  test("one runs in spite of another's mistakes", () => {
    expect(planJob({ text, fileName: 'a.elect', scenario: 'Own', seed: 9 })).toMatchObject({
      diagnostics: [],
      studies: [{ name: 'Own', points: [{ seed: 9 }] }],
    });
    expect(planJob({ text, fileName: 'a.elect', scenario: 'own' }).refusal).toBe(
      'No scenario is called "own". Did you mean "Own"?',
    );
  });
});

test.each([
  ['', 0, [1, 1, '']],
  ['ab', 2, [1, 3, 'ab']],
  ['a\n', 2, [2, 1, '']],
  ['a\r\nbc\rd', 4, [2, 2, 'bc']],
  ['a\r\nbc\rd', 6, [3, 1, 'd']],
])('in %j, offset %i is at %j', (text, offset, place) => {
  expect(Object.values(locator(text)(offset))).toEqual(place);
});
