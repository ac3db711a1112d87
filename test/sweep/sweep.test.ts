import { getEventListeners } from 'node:events';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { simulate, Simulator } from '../../src/engine/simulate';
import { runScenario } from '../../src/jobs/run';
import { Preparation } from '../../src/jobs/setup';
import { singleOut } from '../../src/jobs/sweep/single-out';
import { printScenario } from '../../src/language/print';
import { compile } from '../../src/language/compile';
import { FORMS, storm } from '../algorithms/storms';
import { check, SUITED } from '../arbitraries';
import { permutations, run, scenarioOf, study, studyOf, upTo } from '../support';

const anyScenario = fc.oneof(
  fc
    .tuple(fc.constantFrom(...FORMS), fc.nat())
    .map(([form, seed]) => storm(form, seed, seed % 2 ? ['loss', 'partition'] : [])),
  fc.oneof(...Object.values(SUITED)),
);

describe('vary', () => {
  test('multiplies, with the last changing fastest', async () => {
    const { axes, points } = await study(
      'vary size in 2..3; vary algorithm in lelann, extinction(wave: ring); topology ring(size); initiators 1',
    );
    expect(axes).toEqual([
      { name: 'size', values: [2, 3] },
      { name: 'algorithm', values: ['lelann', 'extinction(wave: ring)'] },
    ]);
    expect(points.map(({ n, algorithm }) => `${n} ${algorithm}`)).toEqual([
      '2 lelann',
      '2 extinction(wave: ring)',
      '3 lelann',
      '3 extinction(wave: ring)',
    ]);
  });

  test.each([
    ['vary p in 0.1..0.3 step 0.1; loss p', (point) => point.faults.loss, [0.1, 0.2, 0.3]],
    ['vary loss in 0, 2%', (point) => point.faults.loss, [0, 0.02]],
    ['vary count in 1..n step 2; initiators random(count)', (point) => point.initiators[0].who.count, [1, 3]],
    ['vary ids in descending, [4, 1, 3, 2]', (point) => point.ids, ['descending', [4, 1, 3, 2]]],
    ['vary delay in constant(1), synchronous', (point) => point.delay.model, ['constant', 'synchronous']],
    ['vary channels in [fifo, unordered]', (point) => point.channels, ['fifo', 'unordered']],
    [
      'scenario "A" { vary algorithm in [\n chang-roberts,\n phase,\n] }',
      (point) => point.algorithm.name,
      ['chang-roberts', 'phase'],
    ],
    ['vary Elect in min, max', (point) => point.preference, ['min', 'max']],
    [
      'vary kind in echo, tarry; scenario "A" { algorithm extinction(wave: kind) }',
      (point) => point.algorithm.arguments.wave,
      ['echo', 'tarry'],
    ],
    [
      'scenario "A" { vary topology in ring(3), graph { 1 -- 2 } }',
      (point) => point.topology.source,
      ['generated', 'drawn'],
    ],
    ['vary channels in fifo, unordered; scenario "A" { channels fifo }', (point) => point.channels, ['fifo']],
    ['vary s in 1, 2; seed s; scenario "A" { let s = 9 }', (point) => point.seed, [9]],
  ])('%s', (statements, read, values) => {
    expect(studyOf(`topology ring(4); algorithm extinction; ${statements}`).points.map(read)).toEqual(values);
  });

  test('counts a kind of message as 0 for a compared algorithm that lacks it', async () => {
    const { points } = await study(
      'vary algorithm in lelann, peterson; topology ring(4); plot messages.small by algorithm',
    );
    expect(points.map(({ quantities }) => quantities['messages.small'].mean)).toEqual([0, 4]);
  });

  test('gives compared algorithms the same input, seed for seed', () => {
    const text =
      'vary algorithm in bully, rf-bully; topology complete(6); ids random; runs 3; initiators random(2); crash random(1); resource e(uniform(0, 9))';
    const [one, other] = studyOf(text).points.map((point) =>
      upTo(3).map((number) => {
        const { ids, wakeups, faults } = new Preparation(point).setUp(number - 1).election;
        return { ids, wakeups, faults };
      }),
    );
    expect(one).toEqual(other);
    expect(one[0]).not.toEqual(one[1]);
  });
});

describe('enumerations', () => {
  test('`ids every` is each placement once', () => {
    const preparation = new Preparation(scenarioOf('algorithm lelann; topology ring(5); ids every'));
    expect(upTo(preparation.runs).map((number) => preparation.setUp(number - 1).election.ids)).toEqual([
      ...permutations(upTo(5)),
    ]);
  });

  test('are exact, with no interval', async () => {
    const { points, outcome } = await study(
      'algorithm chang-roberts; topology ring(6); ids every; expect mean(messages) = n * harmonic(n)',
    );
    expect(outcome).toBe('passed');
    expect(points[0]).toMatchObject({
      runs: 720,
      exhaustive: true,
      quantities: { messages: { min: 11, max: 21, interval: null } },
    });
  });

  test('have no interval with several seeds either', async () => {
    const { points } = await study('algorithm chang-roberts; topology ring(4); ids every; runs 2');
    expect(points[0].quantities.messages).toMatchObject({ count: 48, mean: expect.closeTo(25 / 3, 9), interval: null });
  });

  test('`initiators every` is each non-empty set of the live', async () => {
    const { runs, points } = await study('algorithm bully; topology complete(5); crash 2; initiators every; plot k');
    expect([runs, points[0].quantities.k.histogram.counts]).toEqual([15, [4, 6, 4, 1]]);
  });
});

describe('expectations', () => {
  const RINGS = 'vary size in 4, 6; algorithm chang-roberts; topology ring(size); ids every\n';

  test.each([
    ['expect max(messages) = n * (n + 1) / 2', true, 'it holds at every point'],
    ['expect mean(messages / n) = ln(n) + 0.58 within 6%', true, 'it holds at every point'],
    ['expect mean(messages) = 8 within 5%', false, 'where size = 6, mean(messages) is 14.7'],
    ['expect messages < 21', false, 'where size = 6, it fails in 6 of 720 runs; in the first, messages is 21'],
    ['crash random(2); initiators 1; runs 9; expect mean(messages) > k', false, 'k differs between the runs'],
    ['limit 18; expect min(messages) = 2 * n - 1', null, 'where size = 6, not every run finished'],
    ['expect violation', false, 'no violation'],
  ])('%s', async (statements, holds, actual) => {
    expect((await study(RINGS + statements)).expectations).toMatchObject([
      { holds, actual: expect.stringContaining(actual) },
    ]);
  });
});

describe('trouble is counted, not averaged away', () => {
  test('violated runs, by kind, with the first of each', async () => {
    const text = 'algorithm lelann; topology ring(3); channels unordered; runs 400; expect mean(leader) = 1';
    const {
      verdict,
      outcome,
      points: [point],
      expectations,
    } = await study(text);
    const alone = upTo(400).map((seed) => run(`algorithm lelann; topology ring(3); channels unordered; seed ${seed}`));
    expect([verdict, outcome, point.violated]).toEqual([
      'violated',
      'failed',
      alone.filter((each) => each.verdict === 'violated').length,
    ]);
    expect(expectations[0].actual).toBe('leader has no value in some runs');
    for (const { kind, first } of point.violations) {
      expect(first.run).toBe(
        alone.findIndex(({ violations }) => violations.some((violation) => violation.kind === kind)),
      );
    }
  });

  test('incomplete runs, which stay out of the statistics', async () => {
    expect(await study('algorithm chang-roberts; topology ring(4); ids every; limit 13')).toMatchObject({
      verdict: 'incomplete',
      points: [{ runs: 24, incomplete: 4, quantities: { messages: { count: 20, max: 9 } } }],
    });
  });

  test('a cancelled sweep keeps what has finished', async () => {
    const cancellation = new AbortController();
    const options = { signal: cancellation.signal, onRuns: (runs) => runs >= 20 && cancellation.abort() };
    expect(await study('algorithm lelann; topology ring(4); runs 80; expect leader = 1', options)).toMatchObject({
      verdict: 'incomplete',
      runs: 20,
      planned: 80,
      expectations: [{ holds: null }],
      points: [{ quantities: { messages: { count: 20, mean: 16 } } }],
    });
  });
});

test('a point has just the bounds that are the same for all of its runs', async () => {
  const formulas = async (text) => (await study(`${text}; runs 2`)).points[0].bounds.map(({ formula }) => formula);
  expect(await formulas('algorithm peterson; topology ring(8); ids random')).toEqual([
    '2n(⌊log₂ k⌋ + 1)',
    'n·Hₙ',
    '⌊log₂ k⌋ + 1',
  ]);
  expect(await formulas('algorithm lelann; topology ring(3); initiators every')).toEqual(['2n − 1']);
  expect(await formulas('algorithm tree; topology random-tree(9)')).toEqual(['4n − 4']);
  expect(await formulas('algorithm bully; topology complete(2); initiators random(1)')).toEqual([]);
});

test("a run in the last one's memory is the same run", async () => {
  await check(anyScenario, (text) => {
    const preparation = new Preparation({ ...scenarioOf(text), runs: 4, limit: text.length % 3 === 0 ? 30 : 1e6 });
    const simulator = new Simulator();
    for (const number of upTo(4)) {
      expect(simulator.run(preparation.setUp(number - 1).election)).toEqual(
        simulate(new Preparation(preparation.scenario).setUp(number - 1).election),
      );
    }
  });
});

test('runs that never end are reported before their block is over, and none is lost or repeated', async () => {
  const [counts, rows, { signal }] = [[], [], new AbortController()];
  const result = await study('topology ring(1500); algorithm lelann; limit 2e6; runs 9', {
    signal,
    onRuns: (runs) => counts.push(runs),
    onRows: (_, more) => rows.push(...more),
  });
  expect(counts).toEqual(upTo(9));
  expect(rows.map((row) => parseInt(row))).toEqual(upTo(9));
  expect(result.points[0].incomplete).toBe(9);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

describe('one run of a sweep, saved as a scenario of its own', () => {
  test('is that run', async () => {
    const text =
      'let most = 2^-1 * (n - (1 - 2)) * n; algorithm chang-roberts; topology ring(5); ids every; initiators every; runs 2; expect messages <= most; expect max(time) > 0';
    const { time } = (await study(text)).points[0].quantities;
    const saved = printScenario(singleOut(scenarioOf(text), time.highest));
    expect(saved).toContain('expect messages <= 2 ^ (0 - 1) * (n - (1 - 2)) * n\n');
    expect(run(saved)).toMatchObject({ time: time.max, outcome: 'passed' });
  });

  test('expects the violation that the sweep did, if it shows it', async () => {
    const text = 'topology ring(3); algorithm lelann; channels unordered; runs 200; expect violation wrong-leader';
    const rows = [];
    const [{ failing }] = (await study(text, { onRows: (_, more) => rows.push(...more) })).points;
    const [broken, sound] = [failing, { run: rows.findIndex((row) => row.includes(',ok,')) }].map((ref) =>
      run(printScenario(singleOut(scenarioOf(text), ref))),
    );
    expect(broken).toMatchObject({ verdict: 'violated', outcome: 'passed', expectations: [{ holds: true }] });
    expect(sound).toMatchObject({ verdict: 'ok', outcome: 'passed', expectations: [] });
  });

  test('whatever the scenario says', async () => {
    await check(
      anyScenario,
      (text) => {
        const scenario = scenarioOf(text);
        const saved = printScenario(scenario);
        expect(
          compile(saved, 'test').diagnostics.filter(({ severity }) => severity === 'error'),
          saved,
        ).toEqual([]);
        expect({ ...run(saved), warnings: [], bounds: [] }).toEqual({
          ...runScenario(scenario),
          warnings: [],
          bounds: [],
        });
      },
      300,
    );
  });
});
