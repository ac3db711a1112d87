// Runs the scenarios of docs/findings with the built command, which draws their plots, and fills the page's tables.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { formatMean } from '../src/figures/plots/notes';
import { formatRatio, ratiosOf } from '../src/figures/plots/ratios';
import { harmonic } from '../src/model/bounds';
import type { SweepResult } from '../src/model/sweep-result';
import { formatNumber } from '../src/model/wording';

const PAGE = 'docs/findings.md';
const FOLDER = 'docs/findings';
const STYLES = { paper: ['--no-bounds'], sensitivity: ['--no-bounds'], lecture: ['--log', 'xy'] };
/** `<!-- Interval: messages -->`, and the table after it. */
const TABLE = /^<!-- (.+): (.+) -->\n+(?:\|.*\n)*/gm;

const results = Object.entries(STYLES).flatMap(([name, style]) => {
  const words = ['dist/elect.js', 'run', `${FOLDER}/${name}.elect`, '--json', '--plots', FOLDER, ...style];
  const output = execFileSync(process.execPath, words, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
  return (JSON.parse(output) as { results: SweepResult[] }).results;
});

/** A row for each value of the first axis, and columns for the algorithms. */
function comparison(result: SweepResult, quantity: string): string[][] {
  const [rows, algorithms] = result.axes;
  const ratios = ratiosOf(result, quantity)?.byPoint ?? [];
  const head = algorithms.values.flatMap((name, column) => [`\`${name}\``, ...(column > 0 ? ['ratio'] : [])]);
  const body = rows.values.map((value, row) => [
    String(value),
    ...algorithms.values.flatMap((_, column) => {
      const point = row * algorithms.values.length + column;
      const [statistics, ratio] = [result.points[point].quantities[quantity], ratios[point]];
      return [statistics ? formatMean(statistics) : '', ...(column > 0 ? [ratio ? formatRatio(ratio) : ''] : [])];
    }),
  ]);
  return [[rows.name, ...head], ...body];
}

function againstFormulas({ points }: SweepResult): string[][] {
  const body = points.map(({ n, quantities: { messages } }) => {
    const rough = 0.69 * n * Math.log2(n);
    const figures = [n * harmonic(n), rough].map((value) => formatNumber(value, 1));
    return [
      formatNumber(n),
      messages ? formatMean(messages) : '',
      ...figures,
      formatNumber((messages?.mean ?? NaN) / rough, 2),
    ];
  });
  return [['n', 'measured', 'n·Hₙ', '0.69·n·log₂ n', 'measured ÷ 0.69·n·log₂ n'], ...body];
}

const page = readFileSync(PAGE, 'utf8').replace(TABLE, (_, scenario: string, quantity: string) => {
  const result = results.find((known) => known.scenario === scenario);
  if (!result) throw new Error(`${PAGE} has a table of "${scenario}", which no scenario is called.`);
  const [head, ...body] = result.axes.length > 1 ? comparison(result, quantity) : againstFormulas(result);
  const lines = [head, head.map(() => '--:'), ...body].map((cells) => `| ${cells.join(' | ')} |\n`);
  return `<!-- ${scenario}: ${quantity} -->\n\n${lines.join('')}`;
});
writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
