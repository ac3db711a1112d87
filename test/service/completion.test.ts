import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import type { TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ALGORITHMS, STATEMENTS, TOPOLOGIES } from '../../src/language/vocabulary';
import { loadNetwork } from '../../src/jobs/network-files';
import { folderOf } from '../../src/server/folder';
import { complete, type CompletionOptions } from '../../src/service/completion';
import { signatureHelp } from '../../src/service/signature';
import { marked } from './marked';

const RING = 'topology ring(3); ids [30, 10, 20]; algorithm lelann\n';
const BULLY = 'topology complete(3); algorithm bully\n';
const folder = folderOf(pathToFileURL('any.elect').href, loadNetwork);

function labels(text: string, options?: CompletionOptions): string[] {
  const { analysis, cursor } = marked(text, folder);
  return complete(analysis, cursor, options).map(({ label }) => label);
}

/** The text after the item is chosen, with its tab stops at their defaults. */
function choose(text: string, label: string): string {
  const { document, analysis, cursor } = marked(text, folder);
  const edit = complete(analysis, cursor, { snippets: true }).find((item) => item.label === label)
    ?.textEdit as TextEdit;
  return TextDocument.applyEdits(document, [edit]).replace(/\$\{\d:([^}]*)}|\$\d/g, '$1');
}

test.each([
  ['|', ['topology', 'algorithm']],
  ['topology ring(3)\n|', ['algorithm', 'ids']],
  ['topology ring(3)\nscenario "A" {\n  |', ['algorithm', 'topology']],
  ['topology |', ['ring', 'line']],
  ['topology complete(5)\nalgorithm |', ['phase', 'floodmax', 'extinction', 'bully']],
  ['topology line(5)\nscenario "A" { vary algorithm in phase, | }', ['tree', 'phase']],
  ['algorithm extinction(|', ['wave', 'echo', 'tarry']],
  ['algorithm extinction(wave: |)', ['echo', 'tarry']],
  ['resource fuel(5, vital: true, |', ['weight', 'drain', 'leading', 'sending']],
  ['resource fuel(initial: |', ['uniform']],
  ['topology file("a.txt", format: |', ['edges', 'adjacency']],
  [`${RING}initiators |`, ['all', 'random', 'every', '30', '10', '20']],
  [`${RING}initiators 1|`, ['30', '10', '20']],
  [`${RING}initiators 10 |`, ['at']],
  [`${BULLY}crash 3 |`, ['at', 'after']],
  [`${BULLY}crash 3 after 2 |`, ['sends', 'send']],
  [`${BULLY}crash 3 after 2 sends |`, ['of']],
  [`${BULLY}crash 3 after 2 sends of |`, ['election', 'answer', 'coordinator']],
  [`${BULLY}expect messages.|`, ['election', 'answer', 'coordinator', 'leader']],
  ['expect |', ['leader', 'leaders', 'messages']],
  ['expect violation |', ['two-leaders', 'no-leader']],
  ['expect time < 3 |', ['within']],
  ['let size = 4\ntopology ring(|)', ['n', 'size', 'log2']],
  ['vary size |', ['in']],
  ['vary size in 1..9 |', ['step']],
  ['vary channels in fifo, |', ['fifo', 'unordered']],
  ['vary size in 4, 8\nplot messages by |', ['size', 'n']],
  ['vary algorithm in [\n  chang-|\n]', ['lelann', 'chang-roberts']],
  ['heal |', ['at']],
  ['algorithm "./examples/|"', ['my-election.ts']],
  ['algorithm "./examples/my|', ['my-election.ts']],
])('%j offers %j first', (text, first) => {
  expect(labels(text).slice(0, first.length)).toEqual(first);
});

test.each(['# |', 'seed 1 // a|', 'scenario "a|"', 'let |', 'topology graph { 1 -- | }', 'seed 4|', 'nonsense |'])(
  '%j offers nothing',
  (text) => expect(labels(text)).toEqual([]),
);

test('every statement and algorithm is offered', () => {
  expect(labels('|').toSorted()).toEqual([...Object.keys(STATEMENTS), 'scenario'].toSorted());
  expect(labels('topology ring(4); algorithm |').toSorted()).toEqual(ALGORITHMS.map(({ name }) => name).toSorted());
});

test("another scenario's variables are out of reach, and so is the one being defined", () => {
  const offered = labels('let top = 1\nscenario "A" { let theirs = 2 }\nscenario "B" { let ours = 3; let next = | }');
  expect(offered.filter((label) => ['top', 'theirs', 'ours', 'next'].includes(label))).toEqual(['top', 'ours']);
});

test.each([
  ['algorithm |', ' ', true],
  ['seed |', ' ', false],
  ['initiators 3 |', ' ', false],
  ['  |', ' ', false],
  ['expect time < 1.|', '.', false],
  ['expect time < n /|', '/', false],
  [`${BULLY}expect messages.|`, '.', true],
])('typing the last key of %j opens a list only where a word must follow', (text, trigger, opens) => {
  expect(labels(text, { trigger }).length > 0).toBe(opens);
});

test.each([
  ['algorithm chang-|', 'chang-roberts', 'algorithm chang-roberts'],
  ['algorithm hirsch|berg-sinclair # old', 'peterson', 'algorithm peterson # old'],
  ['topology r|ing(12)', 'line', 'topology line(12)'],
  ['topology |', 'file', 'topology file("")'],
  ['expect time < n-|', 'm', 'expect time < n-m'],
  ['algorithm tree(|)', 'lean', 'algorithm tree(lean: )'],
  ['ru|', 'runs', 'runs 50'],
  ['algorithm "./exa|"', 'examples/', 'algorithm "./examples/"'],
])('in %j, %s gives %j', (text, label, expected) => {
  expect(choose(text, label)).toBe(expected);
});

test.each([...TOPOLOGIES.map(({ name }) => name), 'graph'])('the topology %s is right as it is inserted', (name) => {
  expect(marked(choose('algorithm extinction\ntopology |', name)).analysis.diagnostics).toEqual([]);
});

test.each([
  ['topology grid(|', 'grid(rows, columns)', 0],
  ['topology grid(3, (1 + |', 'grid(rows, columns)', 1],
  ['topology grid(columns: |)', 'grid(rows, columns)', 1],
  ['topology grid(sqrt(|', 'sqrt(x)', 0],
  ['topology grid(sqrt(4), |', 'grid(rows, columns)', 1],
  ['initiators random(|', 'random(k)', 0],
  ['resource fuel(initial: uniform(1, |', 'uniform(low, high)', 1],
  ['topology grid(3, 4)|', undefined, undefined],
])('the signature in %j is %s', (text, label, active) => {
  const { analysis, cursor } = marked(text);
  const help = signatureHelp(analysis, cursor);
  expect([help?.signatures[0].label, help?.activeParameter]).toEqual([label, active]);
});
