import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { rangeOf } from '../../src/service/analysis';
import { quickFixes } from '../../src/service/quick-fixes';
import { marked, URI } from './marked';

const RING = 'topology ring(4)\nalgorithm lelann\n';
const BULLY = 'topology complete(4)\nalgorithm bully\n';

function fixed(text: string): string {
  const { document, analysis } = marked(text);
  const [action] = quickFixes(analysis, rangeOf(document, { start: 0, end: text.length }));
  return TextDocument.applyEdits(document, action?.edit?.changes?.[URI] ?? []);
}

test.each([
  ['algorithm lelann\n', '', 'topology ring', 'topology ring(8)'],
  ['algorithm lelann\n', '', 'topology ring 5', 'topology ring(5)'],
  ['algorithm phase\n', '', 'topology grid 2 3', 'topology grid(2, 3)'],
  ['algorithm lelann\n', '', 'topology: ring(5)', 'topology ring(5)'],
  ['algorithm lelann\n', '', 'topology ring(floor(5', 'topology ring(floor(5))'],
  ['', '', 'topology ring(5) algorithm lelann', 'topology ring(5)\nalgorithm lelann'],
  ['# A\n', 'algorithm lelann', '', 'topology ring(8)\n'],
  ['', 'topology star(5)', '', 'algorithm extinction\n'],
  ['topology ring(5)\nscenario "A" {', '\n  seed 2\n}', '', '\n  algorithm chang-roberts'],
  ['topology ring(5)\nscenario "A" {', ' seed 2 }', '', ' algorithm chang-roberts;'],
  ['topology ring(5)\n', '', 'algorithm lelann(3)', 'algorithm lelann()'],
  ['', 'topology complete(4)\r\nalgorithm bully(every: 10)', '', 'until 50\r\n'],
  [RING, '', 'ids [1 2 3 4]', 'ids [1, 2, 3, 4]'],
  [RING, '', 'initiators 1 2', 'initiators 1, 2'],
  [RING, '', 'initiators random', 'initiators random(2)'],
  [RING, '', 'let size 4', 'let size = 4'],
  [RING, '\nseed size', 'vary size = 4, 5', 'vary size in 4, 5'],
  [RING, 'seed 2', 'vary size in 4, 5\n', ''],
  [RING, '', 'seed 1\n  seed 2\n', 'seed 1\n'],
  [RING, '', 'let a = 1\nlet a = 2\n', 'let a = 1\n'],
  [RING, '', 'channels unordered', 'channels fifo'],
  [RING, '', 'delay uniform(2, 1)', 'delay uniform(1, 2)'],
  [RING, '', 'delay exponential', 'delay exponential(1)'],
  [RING, '', 'expect time = 4 within 15', 'expect time = 4 within 15%'],
  [RING, '', 'plot mean(time)', 'plot time'],
  [RING, '', 'heal at 4', ''],
  [RING, '', 'schedules every\nuntil 4', 'schedules every\n'],
  [`${RING}scenario "A" {\n  `, 'expect violation endless\n}', '', 'schedules every\n  '],
  [RING, ' {\n}', 'scenario my first', 'scenario "my first"'],
  [RING, ' {\n}', "scenario 'my first'", 'scenario "my first"'],
  [RING, ' {\n}', 'scenario "first', 'scenario "first"'],
  [RING, '', 'scenario "A" {\n  seed 2', 'scenario "A" {\n  seed 2\n}'],
  [RING, 'scenario "B" {}', 'scenario "A" {\n  seed 2\n', 'scenario "A" {\n  seed 2\n}\n'],
  [RING, '', '}\n', ''],
  [RING, '', 'expect time =< 9', 'expect time <= 9'],
  [RING, '', 'resource fuel', 'resource fuel(initial: 100)'],
  ['algorithm lelann\n', '', 'topology "ring"(4)', 'topology ring(4)'],
  [BULLY, '', 'crash 4 after 2', 'crash 4 after 2 sends'],
])('case %#: %j … %j: %j becomes %j, and nothing is wrong any more', (before, after, wrong, right) => {
  const cured = fixed(before + wrong + after);
  expect(cured).toBe(before + right + after);
  expect(marked(cured).analysis.diagnostics).toEqual([]);
});

test.each([
  ['topology complete(4)\npartition 1, 2 at 5', 'partition [1, 2] at 5'],
  ['topology complete(4)\nheal 9', 'heal at 9'],
  ['topology "net.csv"', 'topology file("net.csv")'],
])('%j ends in %j', (wrong, right) => {
  expect(fixed(`algorithm bully\n${wrong}`).split('\n').at(-1)).toBe(right);
});

test('two fixes make a scenario of a file that has only a comment', () => {
  expect(fixed(fixed('# Mine'))).toBe('# Mine\nalgorithm chang-roberts\ntopology ring(8)\n');
});
