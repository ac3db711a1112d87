import { describe, expect, test } from 'vitest';
import { sheetFor } from '../../src/figures/exports/formats';
import { barsOf } from '../../src/figures/plots/bins';
import { curvesOf } from '../../src/figures/plots/curves';
import { picksAt } from '../../src/figures/plots/picks';
import { fileStemOf, plotAsText, plotFigure } from '../../src/figures/plots/plot';
import { formatRatio, ratiosOf } from '../../src/figures/plots/ratios';
import { chartOf, withoutHidden } from '../../src/figures/plots/series';
import { defaultProtocol } from '../../src/language/reference';
import { ALGORITHMS } from '../../src/language/vocabulary';
import { study } from '../support';

const RINGS = 'vary size in 3, 4, 5; vary algorithm in lelann, chang-roberts; topology ring(size); ids every';
const BY_SIZE = { y: 'messages', x: { axis: 'size' } };

const chart = (result) => chartOf(result, result.plots[0].y, result.plots[0].x);
const textOf = (svg) => Array.from(svg.matchAll(/<text [^>]*>(.*?)<\/text>/g), ([, text]) => text).join(' ');

describe('series', () => {
  test('there is one for each combination of the other axes', async () => {
    const { series } = chart(await study(`${RINGS}; vary elect in min, max`));
    expect(series.map(({ name }) => name)).toEqual([
      'lelann, min',
      'lelann, max',
      'chang-roberts, min',
      'chang-roberts, max',
    ]);
    expect(series[0].data.map(({ x, y }) => [x, y])).toEqual([
      [3, 9],
      [4, 16],
      [5, 25],
    ]);
  });

  test('each keeps its look in a plot where others coincide', async () => {
    const result = await study(
      'vary size in 4, 8; vary algorithm in lelann, chang-roberts; vary ids in ascending, descending; topology ring(size)',
    );
    const { series } = withoutHidden(chartOf(result, 'messages', BY_SIZE.x));
    expect(series.map(({ name, look }) => [name, look])).toEqual([
      ['lelann, ascending or descending', 0],
      ['chang-roberts, ascending', 2],
      ['chang-roberts, descending', 3],
    ]);
  });

  test('the letters of their bounds are explained', async () => {
    expect(textOf(plotAsText(await study(RINGS), BY_SIZE))).toContain('n counts processes and k initiators.');
  });

  test('a quantity stands for the variable that moves it', async () => {
    const { series } = chart(
      await study(
        'vary side in 3, 2; vary algorithm in extinction, phase; topology grid(side, side); plot messages by n',
      ),
    );
    expect(series.map(({ name, data }) => [name, data.map(({ x }) => x)])).toEqual([
      ['extinction', [4, 9]],
      ['phase', [4, 9]],
    ]);
  });

  test('words are categories', async () => {
    const result = await study('vary algorithm in lelann, peterson; topology ring(4)');
    expect(chart(result)).toMatchObject({
      categories: ['lelann', 'peterson'],
      series: [{ data: [{ x: 0, y: 16 }, { x: 1 }] }],
    });
  });

  test('a search shows its range, and no bound on a mean', async () => {
    const searched = chart(
      await study('vary size in 3, 4; topology ring(size); algorithm chang-roberts; ids every; schedules every'),
    );
    expect(searched.series[0].data[1]).toMatchObject({ y: 10, spread: [7, 10] });
    expect(curvesOf(searched, false).map(({ relation }) => relation)).toEqual(['at most', 'at least']);
  });
});

test('bounds with the same values are one curve', async () => {
  const curves = curvesOf(chart(await study(RINGS)), true).filter(({ formula }) => formula === 'n·Hₙ');
  expect(curves).toMatchObject([{ label: 'n·Hₙ: lower bound on the mean; mean for chang-roberts', series: undefined }]);
  expect(curves[0].places[0].y).toBeCloseTo(5.5);
});

describe('ratios', () => {
  test('compare with the first algorithm at the same values, and are exact for enumerations', async () => {
    const result = await study(
      'vary algorithm in lelann, chang-roberts; vary size in 3, 4; topology ring(size); ids every',
    );
    const { baseline, byPoint } = ratiosOf(result, 'messages');
    expect(baseline).toBe('lelann');
    expect(byPoint.map((ratio) => ratio && formatRatio(ratio))).toEqual([undefined, undefined, '0.611', '0.521']);
  });

  test('have intervals that hold the true ratio at least 19 times in 20', async () => {
    const text = 'vary algorithm in peterson, chang-roberts; topology ring(7)';
    const truth = ratiosOf(await study(`${text}; ids every`), 'messages').byPoint[1].value;
    const seeds = Array.from({ length: 200 }, (_, index) => 1 + 40 * index);
    const samples = await Promise.all(seeds.map((seed) => study(`${text}; ids random; runs 40; seed ${seed}`)));
    const intervals = samples.map((sample) => ratiosOf(sample, 'messages').byPoint[1].interval);
    expect(intervals.filter(([low, high]) => low <= truth && truth <= high).length).toBeGreaterThanOrEqual(190);
    expect(intervals.every(([low, high]) => high - low < truth / 2)).toBe(true);
  });

  test('are absent against a mean of 0', async () => {
    const result = await study('vary algorithm in lelann, peterson; topology ring(3); runs 2; plot dead by algorithm');
    expect(ratiosOf(result, 'dead').byPoint).toEqual([undefined, undefined]);
  });
});

describe('figures', () => {
  test('say where fixed and growing messages mix, but not of words', async () => {
    const result = await study(
      'vary size in 3, 4; vary algorithm in bully, rf-bully; topology complete(size); plot words by size',
    );
    expect(textOf(plotAsText(result, BY_SIZE))).toContain('size grows with n only in rf-bully:');
    expect(textOf(plotAsText(result, { ...BY_SIZE, y: 'words' }))).not.toContain('grow');
  });

  test('mark violated runs, and points at which no run finished, and open those first', async () => {
    const result = await study(
      'vary size in 3, 30; topology ring(size); algorithm lelann; channels unordered; runs 50; limit 100',
    );
    expect(textOf(plotAsText(result, BY_SIZE))).toMatch(
      /has violations is incomplete .*Violated: \d+ of 100 runs.*Incomplete: \d+ of 100/,
    );
    expect(plotFigure(result, BY_SIZE, 600).spots).toHaveLength(2);
    expect(picksAt(result, 0, 'messages').failing.run).toEqual(result.points[0].violations[0].first);
  });

  test('put a power law on a straight line under log axes, and say what those cannot show', async () => {
    const result = await study('vary size in 2, 4, 16; topology ring(size); algorithm lelann; plot dead by size');
    const [a, b, c] = plotFigure(result, { ...BY_SIZE, logX: true, logY: true }, 600).spots;
    expect((b.y - a.y) / (b.x - a.x)).toBeCloseTo((c.y - b.y) / (c.x - b.x));
    const svg = plotAsText(result, { ...BY_SIZE, y: 'dead', logY: true });
    expect(svg).toContain('cannot show 3 points');
    expect(svg).not.toMatch(/NaN|Infinity/);
  });

  test('draw a histogram of one point, also where every run is alike', async () => {
    const result = await study(RINGS);
    expect(textOf(plotAsText(result, { y: 'messages', point: 3 }))).toContain('size = 4, chang-roberts: all 24 cases.');
    expect(plotAsText(result, { y: 'messages', point: 0, logCounts: true })).not.toMatch(/NaN|Infinity/);
  });

  test('stack the histograms of all points on bins of one width, and lose no run', async () => {
    const result = await study(
      'vary size in 6, 60; topology ring(size); algorithm chang-roberts; ids random; runs 200',
    );
    expect(textOf(plotAsText(result, { y: 'messages' }))).toMatch(
      /size = 6: 200 runs, mean .* size = 60: 200 runs, mean/,
    );
    const bars = barsOf(result.points.map(({ quantities }) => quantities.messages));
    expect(new Set(bars.flat().map(({ from, to }) => to - from)).size).toBe(1);
    expect(bars.map((row) => row.reduce((sum, { count }) => sum + count, 0))).toEqual([200, 200]);
  });

  test('name together the series that coincide, and say whose a bound is', async () => {
    const result = await study(
      'vary algorithm in chang-roberts, franklin; vary ids in ascending, descending, random; vary size in 4, 8; topology ring(size); delay synchronous',
    );
    const text = textOf(plotAsText(result, { ...BY_SIZE, y: 'time' }));
    expect(text).toContain('chang-roberts, ascending, descending or random');
    expect(text).toContain('2n − 1: worst case for chang-roberts');
    expect(plotFigure(result, { ...BY_SIZE, y: 'time' }, 600).spots).toHaveLength(12);
  });

  test("put each category's mean and troubles above its column, and a module under its plain name", async () => {
    const result = await study('vary algorithm in lelann, peterson; topology ring(4); limit 25');
    result.axes[0].values[0] = result.points[0].values[0] = '"./mine.ts"(unit: 5)';
    expect(textOf(plotAsText(result, result.plots[0]))).toMatch(/ mine.ts\(unit: 5\) peterson .* 16 /);
    const cut = await study('vary algorithm in lelann, peterson; topology ring(4); limit 10');
    expect(textOf(plotAsText(cut, cut.plots[0]))).toContain('no value 1 incomplete');
  });

  test('have a TikZ spelling for every sign in a bound or a note', async () => {
    const tikz = plotAsText(await study(`${RINGS}; runs 2`), { ...BY_SIZE, format: 'tikz' });
    expect(tikz).toContain('n$\\cdot$H\\textsubscript{n}');
    const sheet = sheetFor('tikz');
    const formulas = ALGORITHMS.flatMap((algorithm) => defaultProtocol(algorithm).bounds ?? []).map(
      ({ formula }) => formula,
    );
    sheet.write(`${formulas.join(' ')} ±`, { x: 0, y: 0 }, { size: 10, colour: 'ink' });
    expect(sheet.finish({ width: 1, height: 1 }, '')).not.toContain('[U+');
  });

  test("keep a user's text as text, and out of a file's path", async () => {
    const result = await study(`scenario "../<script>&" { ${RINGS} }`);
    expect(plotAsText(result, BY_SIZE)).toContain('<title>../&#60;script&#62;&#38;: messages by size');
    expect(fileStemOf(result, BY_SIZE)).toBe('script-messages-by-size');
  });
});
