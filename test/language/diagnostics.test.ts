import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../src/language/compile';
import { check } from '../arbitraries';
import { upTo } from '../support';

/** The text with «» round each diagnostic's span, and the diagnostics. */
function diagnose(marked) {
  const text = marked.replace(/[«»]/g, '');
  const { diagnostics, scenarios } = compile(text, 'test');
  const shown = diagnostics.reduceRight(
    (rest, { span: { start, end } }) => `${rest.slice(0, start)}«${rest.slice(start, end)}»${rest.slice(end)}`,
    text,
  );
  return { shown, diagnostics, scenarios, text };
}

function expectOne(marked, message, severity = 'error') {
  const { shown, diagnostics, scenarios } = diagnose(marked);
  expect(shown).toBe(marked);
  expect(diagnostics).toMatchObject([{ severity, message: expect.stringContaining(message) }]);
  expect(scenarios.some(({ study }) => study === undefined) || scenarios.length === 0).toBe(severity === 'error');
}

const RING = 'topology ring(5)\nalgorithm lelann\n';

describe('one mistake gives one error, at its exact place', () => {
  test.each([
    ['ids [1, 2 «3», 4, 5]', 'Expected `,` or `]`, but found `3`'],
    ['ids [1, 2, 3, 4, «5»\nseed 2', 'Expected `,` or `]` after `5`'],
    ['ids «[1, 2, 3]»', 'The list has 3 IDs, but the network has 5 processes'],
    ['ids [1, 2, 3, 4, «2.5»]', 'An ID must be a whole number'],
    ['ids [1..5 step «0»]', 'never gets from 1 to 5'],
    ['ids «[1..1e12]»', 'limit of 10,000,000 items'],
    ['initiators «9»', 'No process has the ID 9. The IDs go from 1 to 5.'],
    ['initiators «position(6)»', 'The positions go from 1 to 5'],
    ['initiators «"Zürich"»', 'has no labels'],
    ['initiators 1, «position(1)»', 'named twice'],
    ['initiators «random(6)»', 'only 5 processes'],
    ['initiators «random»', 'Say how many'],
    ['initiators 1, «all»', 'cannot be combined'],
    ['initiators «[]»', 'names no process'],
    ['initiators 1 at «-2»', 'Time begins at 0'],
    ['«initiators»', '`initiators` needs a value. For example: initiators 7, 5 at 2.5'],
    ['delay «uniform(2, 1)»', 'above the longest'],
    ['delay constant(«0»)', 'must be above 0'],
    ['delay «constant(1e300)»', 'outside the limits'],
    ['delay «2»', 'needs a model'],
    ['limit 1,«000»', 'takes one value'],
    ['limit «0»', 'from 1 up'],
    ['seed «1 / 0»', 'infinite'],
    ['seed «messages»', 'only in an `expect`'],
    ['seed 1; «seed» 2', 'given twice'],
    ['seed 1 «limit» 5', 'begins a new statement'],
    ['seed «$»1', 'The character `$` has no meaning'],
    ['elect «3»', 'Expected `min` or `max`'],
    ['expect «messages»', 'Expected a comparison'],
    ['expect messages «=»', 'Expected a value after `=`'],
    ['expect messages = 4«n» - 4', 'write `4 * n`'],
    ['expect «rounds» = 2', 'lelann has no rounds'],
    ['expect messages = «log2(1, 2)»', 'takes one number'],
    ['let time = 3; expect «time» < 9', 'could mean the variable or the metric'],
    ['let «n» = 4', "`n` is 4 here, but the network's n is 5"],
    ['let «a» = a + 1; seed a', 'in terms of itself'],
    ['let a = 1; let «a» = 2', 'defined twice'],
    ['let a «=»\nseed a', 'Expected a value'],
    ['«}»', 'closes nothing'],
    ['scenario «Name» { }', 'name in double quotes'],
    ['scenario «"»Name { }', 'never closed'],
    ['scenario "A" «{»\nseed 1\nscenario "B" { }', 'never closed'],
    ['scenario "A" { }; «scenario "A"» { }', 'Another scenario'],
  ])('%s', (statements, message) => expectOne(RING + statements, message));

  test.each([
    ['«topology» ring(5)', 'has no `algorithm`'],
    ['topology «ring»; algorithm lelann', '`ring(n)` lacks `n`'],
    ['topology ring(«0»); algorithm lelann; ids [1]; initiators 1; expect leader = n', 'from 1 up'],
    ['topology ring(5, «6»); algorithm lelann', 'takes only 1 argument'],
    ['topology ring(«n»); algorithm lelann', 'Give it a value with `let`'],
    ['topology grid(2, «rows»: 2); algorithm phase', 'given twice'],
    ['topology «random(5, 11)»; algorithm phase', 'from 4 to 10 links'],
    ['topology «ring(10_000_001)»; algorithm lelann', 'the limit is 10,000,000'],
    ['topology «complete(7072)»; algorithm phase', '50,006,112 channels, and the limit is 50,000,000'],
    ['topology «hypercube(5000)»; algorithm phase', 'too many processes'],
    ['topology graph { 1 -- «1» }; algorithm phase', 'joined to itself'],
    ['topology graph { 1 -- «a»; 2 -- 3 }; algorithm phase', 'Expected a number'],
    ['topology graph { 1 «-» 2 }; algorithm phase', 'Expected `--`, `->`'],
    ['topology «graph» { }; algorithm phase', 'no processes'],
    ['topology ring(5); algorithm lelann(«1»)', 'takes no arguments'],
    ['topology ring(5); algorithm «3»', 'For example: algorithm chang-roberts'],
    ['topology grid(3, 3); algorithm «peterson»', 'peterson needs a ring, and grid(3, 3) is not one'],
    ['topology ring(4); algorithm «tree»', 'tree(spanning: true)'],
    ['topology graph { 1 -> 2 -> 3 -> 1 }; algorithm «franklin»', 'needs a two-way ring'],
    [
      'ids «[1, 2]»; algorithm lelann; scenario "A" { topology ring(2) }; scenario "B" { topology ring(3) }',
      'In "B": The list has 2 IDs',
    ],
  ])('%s', (text, message) => expectOne(text, message));

  test('an empty file says what it needs', () => {
    expect(diagnose('').diagnostics.map(({ message }) => message)).toEqual([
      'The scenario has no `topology`. For example: topology ring(8)',
      'The scenario has no `algorithm`. For example: algorithm chang-roberts',
    ]);
  });

  test('mistakes on several lines are all found', () => {
    const marked = 'topology ring(«5»\nalgorithm «lelan»\nids [1 «2»]\nseed «-1»\nexpect «mesages» = 1';
    expect(diagnose(marked).shown).toBe(marked);
  });
});

describe('a slip gets the near name, and the fix cures it', () => {
  test.each([
    ['«topolgy» ring(5); algorithm lelann', 'topology'],
    ['topology «rign»(5); algorithm lelann', 'ring'],
    ['topology ring(5); algorithm «cheng-robert»', 'chang-roberts'],
    ['topology ring(5); algorithm «hirschberg»', 'hirschberg-sinclair'],
    ['topology ring(5); algorithm extinction(«wav»: tarry)', 'wave'],
    ['topology ring(5); algorithm extinction(«tary»)', 'tarry'],
    [`${RING}ids «randon»`, 'random'],
    [`${RING}initiators «al»`, 'all'],
    [`${RING}channels «fiffo»`, 'fifo'],
    [`${RING}delay «exponental»(2)`, 'exponential'],
    [`${RING}expect messages.«token» = 25`, 'tok'],
    [`${RING}expect «log»(n) > 1`, 'log2'],
    [`${RING}expect violation «two-leader»`, 'two-leaders'],
    [`${RING}let size = 1; seed «sise»`, 'size'],
    [`${RING}«senario» "A" { seed 2 }`, 'scenario'],
  ])('%s', (marked, near) => {
    expectOne(marked, `Did you mean \`${near}\`?`);
    const {
      text,
      diagnostics: [{ span, fix }],
    } = diagnose(marked);
    expect(diagnose(text.slice(0, span.start) + fix.text + text.slice(span.end)).diagnostics).toEqual([]);
  });
});

test.each([
  [`${RING}«channels unordered»`, 'lelann assumes FIFO channels'],
  [`${RING}«ids [1, 2, 3, 2, 5]»`, 'Several processes have the ID 2'],
  ['topology «graph» { 1 -- 2; 3 }; algorithm extinction', 'cannot reach each other'],
  ['topology «graph» { 1 -> 2 -> 1 }; algorithm extinction', 'assumes two-way links'],
  ['topology line(5); algorithm «phase(2)»', 'The diameter is 4'],
])('a broken assumption is a warning: %s', (marked, message) => expectOne(marked, message, 'warning'));

describe('a mistake about faults', () => {
  const BULLY = 'topology complete(4); algorithm bully\n';

  test.each([
    ['«recover 3 at 5»', 'no `crash` strikes this one by time 5'],
    ['crash 3 at 9; «recover 3 at 5»', 'no `crash` strikes this one by time 5'],
    ['crash 2; «recover 3 at 5»', 'has crashed can recover'],
    ['crash 3; recover «3»', 'Say when'],
    ['crash leader; recover «leader» at 4', 'and not `leader`'],
    ['crash «9»', 'No process has the ID 9'],
    ['crash «leder» at 3', 'Did you mean `leader`?'],
    ['crash 3 after «2»', 'Say `after 2 sends`'],
    ['crash 3 after 2 sends of «cordinator»', 'Did you mean `coordinator`?'],
    ['partition 1, «2» at 5', 'in brackets'],
    ['«heal»', 'needs a time'],
    ['loss «2»', 'from 0% to 100%'],
    ['detectors 1 after «1», 2', 'One delay goes at the end'],
    ['detectors all at «2»', 'takes no `at`'],
    ['resource energy(initial: «[1, 2, 3]»)', 'The list has 3 levels, but the network has 4 processes'],
    ['resource «energy(drain: 1)»', 'lacks `initial`'],
    ['resource energy(5, «drian»: 1)', 'Did you mean `drain`?'],
    ['resource energy(«uniform(9, 1)»)', 'above the highest'],
    ['resource energy(«-1»)', 'at least 0'],
    ['resource energy(1); resource «Energy»(2)', 'given twice'],
    ['scenario "A" { algorithm «bully(every: 10)» }', 'as in `until 50`'],
  ])('is an error: %s', (statements, message) => expectOne(BULLY + statements, message));

  test.each([
    ['scenario "A" { algorithm «bully(timeout: 1.5)» }', 'below the longest round trip, 2'],
    ['scenario "A" { algorithm «bully(every: 3)»; until 9 }', 'the next may begin before it ends'],
    ['scenario "A" { algorithm «mamun»; delay exponential(1) }', 'Delays have no bound'],
    ['scenario "A" { algorithm bully(every: 9); until 9; «initiators 1» }', 'has no effect'],
    ['scenario "A" { algorithm extinction; «crash 2 at 1» }', 'extinction does not tolerate crashes'],
    ['«loss 1%»', 'does not tolerate lost messages'],
    ['«crash 2 at 9»; until 5', 'never happens'],
    ['«heal at 4»', 'no partition to heal'],
    ['crash 2; «initiators 2»', 'dead from the start'],
  ])('is a warning: %s', (statements, message) => expectOne(BULLY + statements, message, 'warning'));
});

describe('a mistake about many runs', () => {
  test.each([
    ['vary size «of» 1, 2', 'Expected `in`'],
    ['«vary size in 2, 1..3»; seed size', 'The value 2 comes twice'],
    ['vary a in 1, 2; vary b in «a», 5; seed a + b', "cannot depend on another's `a`"],
    ['vary who in 4, 6; initiators «who»', 'Where who = 6: No process has the ID 6'],
    ['vary «size» in 1..1e6; seed size', 'limit of 10,000'],
    ['vary a in 1..200; «vary b in 1..200»; seed a + b', 'limit of 10,000'],
    ['scenario "A" { vary algorithm in lelann, «tree» }', 'Where algorithm = tree: tree needs a tree'],
    ['scenario "A" { topology ring(14); «ids every» }', 'more runs than the limit'],
    ['runs «0»', 'from 1 up'],
    ['initiators 1, «every»', 'stands alone'],
    ['vary size in 1, 2; seed size; plot messages by «sise»', 'Did you mean `size`?'],
    ['plot «mean(messages)»', 'Give just the metric'],
    ['expect «messages <= 2 * mean(messages)»', '`messages` differs from run to run'],
    ['expect «max(min(time)) > 0»', 'cannot stand inside another'],
    ['expect messages = 25 within «2»', 'as in `within 15%`'],
    ['expect «violation endless»', 'Add `schedules every`'],
    ['schedules every; expect «time» < 9', 'messages take no time'],
    ['schedules every; expect «mean(messages) = 25»', 'no probabilities'],
    ['schedules every; «initiators 1, 2 at 3»', 'cannot have clock times'],
    ['schedules every; scenario "A" { «topology ring(1e6)» }', 'limit of 100,000'],
    ['schedules every; delay synchronous; scenario "A" { «algorithm floodmax» }', 'lock-step rounds'],
    ['initiators every; expect «mean(messages) <= k * n»', '`k` differs from run to run'],
    ['scenario "A" { algorithm phase(«1e15») }', 'limit of 10,000,000'],
    [
      'scenario "A" { topology complete(3); algorithm bully; ids every; «initiators every»; crash 2, position(1) }',
      'all by ID',
    ],
    ['schedules every; «until 3»', 'cannot have clock times'],
    ['schedules every; «resource e(9, drain: 1)»', 'cannot have drains'],
    ['«replay» found', 'in double quotes'],
  ])('is an error: %s', (statements, message) => expectOne(RING + statements, message));

  test('a variable that nothing uses is a warning', () =>
    expectOne(`${RING}«vary size in 4, 8»`, 'Nothing uses `size`', 'warning'));
});

describe('input past a limit is refused, not followed', () => {
  test.each([
    ['brackets', `seed ${'('.repeat(1e5)}1`, 'limit of 100'],
    ['a sum', `seed 1${' + 1'.repeat(1e5)}`, 'limit of 1,000 terms'],
    ['a tower of powers', `seed 1${' ^ 1'.repeat(1e5)}`, 'limit of 1,000 terms'],
    [
      'a chain of variables',
      `${upTo(5000)
        .map((i) => `let v${i} = v${i + 1}`)
        .join('\n')}\nlet v5001 = 1; seed v1`,
      'limit of 100',
    ],
    [
      'doubling expressions',
      `let v0 = time\n${upTo(60)
        .map((i) => `let v${i} = v${i - 1} + v${i - 1}`)
        .join('\n')}`,
      'limit of 1,000 terms',
    ],
    [
      'doubling lists',
      `let v0 = [1..9]\n${upTo(60)
        .map((i) => `let v${i} = [v${i - 1}, v${i - 1}]`)
        .join('\n')}\nids v60`,
      'limit of 10,000,000 items',
    ],
    [
      'many variables',
      upTo(10_001)
        .map((i) => `let v${i} = 1\n`)
        .join(''),
      'more variables than the limit',
    ],
    [
      'many sweeps',
      `vary seed in 1..1e4${upTo(11)
        .map((i) => `\nscenario "${i}" {}`)
        .join('')}`,
      'more points than the limit of 100,000',
    ],
    ['a sweep of a long text', `vary seed in 1..1e4${'\nexpect time >= 0'.repeat(1000)}`, 'limit of 100,000,000'],
    [
      'a sweep of long lists',
      'scenario "A" { topology ring(1e6); ids [1..n]; vary seed in 1..99 }',
      'limit of 30,000,000',
    ],
    [
      'doubling empty lists',
      `let v0 = []\n${upTo(60)
        .map((i) => `let v${i} = [v${i - 1}, v${i - 1}]`)
        .join('\n')}\ncrash v60`,
      'names no process',
    ],
    ['a file of another kind', '{"a": 1}\n'.repeat(2000), 'too many errors'],
    ['an endless number', `seed 1${'_1'.repeat(4e6)}`, 'Expected'],
    ['endless names', `let ${'a'.repeat(2e6)} = 1; seed ${'b'.repeat(2e6)}`, 'Unknown name'],
    ['a huge file', ' '.repeat(1e7), 'limit of 10,000,000 characters'],
    ['UTF-16', 's\0e\0e\0d\0', 'Save the file as UTF-8'],
  ])('%s', (_, statements, message) => {
    expect(compile(RING + statements, 'test').diagnostics[0].message).toContain(message);
  });
});

test('a mistake far into a long range is found before a run, and left alone by the editor', () => {
  const text = 'topology ring(200_000); algorithm lelann; initiators 2..200_001';
  expect(compile(text, 'test').diagnostics).toMatchObject([{ message: expect.stringContaining('ID 200001') }]);
  expect(compile(text, 'test', { glance: true })).toMatchObject({ diagnostics: [], scenarios: [{ study: undefined }] });
  expect(compile(text.replace('_001', '_000'), 'test').scenarios[0].study).toBeDefined();
});

test('any jumble of words gives a scenario or a located error', async () => {
  const words =
    'vary in runs plot by every schedules mean min within crash recover partition heal detectors resource leader after sends of bully topology algorithm ids initiators let expect delay seed scenario graph ring lelann random all at step violation messages n a position uniform ( ) [ ] { } , : ; \n \n .. . -- -> - + ^ = <= 0 1 5 1e400 "x" " # é'.split(
      ' ',
    );
  await check(
    fc.tuple(fc.constantFrom('', RING), fc.array(fc.constantFrom(...words), { maxLength: 25 })),
    ([start, jumble]) => {
      const text = start + jumble.join(' ');
      const { diagnostics, scenarios } = compile(text, 'test');
      const isRunnable = scenarios.length > 0 && scenarios.every(({ study }) => study);
      expect(isRunnable).toBe(diagnostics.every(({ severity }) => severity === 'warning'));
      for (const { span, message } of diagnostics) {
        expect(span.start >= 0 && span.start <= span.end && span.end <= text.length, message).toBe(true);
        expect(message).not.toMatch(/undefined|NaN|Expected ,|Expected {2}|``/);
      }
    },
    5000,
  );
});
