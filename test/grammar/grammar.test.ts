import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate, { type IGrammar } from 'vscode-textmate';
import { GRAMMAR_PATH, textMateGrammar } from '../../scripts/textmate';
import { ALGORITHMS, STATEMENTS, TOPOLOGIES } from '../../src/language/vocabulary';

const committed = readFileSync(GRAMMAR_PATH, 'utf8');
let grammar: IGrammar;

beforeAll(async () => {
  await oniguruma.loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm'));
  const registry = new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar: async () => null });
  grammar = await registry.addGrammar(JSON.parse(committed));
});

/** Each scoped token as `text:scope`, by VS Code's own tokeniser. Of the scope only the last part is kept. */
function tokens(text: string): string {
  let state = textmate.INITIAL;
  const found = text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .filter(({ scopes }) => scopes.length > 1)
      .map(({ startIndex, endIndex, scopes }) => `${line.slice(startIndex, endIndex)}:${scopes[1].split('.').at(-2)}`);
  });
  return found.join(' ');
}

test('the committed grammar is what `npm run grammar` writes', () => {
  expect(JSON.parse(committed)).toEqual(JSON.parse(textMateGrammar()));
});

test('every statement, topology and algorithm is known', () => {
  for (const keyword of Object.keys(STATEMENTS)) expect(tokens(keyword)).toBe(`${keyword}:control`);
  for (const { name } of TOPOLOGIES) expect(tokens(`topology ${name}`)).toBe(`topology:control ${name}:topology`);
  for (const name of ALGORITHMS.flatMap(({ name, aliases = [] }) => [name, ...aliases])) {
    expect(tokens(`algorithm ${name}`)).toBe(`algorithm:control ${name}:algorithm`);
  }
});

test.each([
  ['ALGORITHM Chang_Roberts', 'ALGORITHM:control Chang_Roberts:algorithm'],
  ['seed 1 # ids; all', 'seed:control 1:numeric # ids; all:line'],
  ['seed 4 / 2 // half', 'seed:control 4:numeric /:operator 2:numeric // half:line'],
  ['ids [1_000, 1e6, 2%, 0.5, 1e-3]', 'ids:control 1_000:numeric 1e6:numeric 2%:numeric 0.5:numeric 1e-3:numeric'],
  ['ids [0..8 step 2]', 'ids:control 0:numeric ..:operator 8:numeric step:control 2:numeric'],
  ['expect time<=n-1', 'expect:control time:metric <=:operator n:metric -:operator 1:numeric'],
  ['expect messages.tok > log2(n2)', 'expect:control messages.tok:metric >:operator log2:function n2:other'],
  ['expect violation two_leaders', 'expect:control violation:language two_leaders:violation'],
  ['initiators position(1) at 2', 'initiators:control position:function 1:numeric at:control 2:numeric'],
  ['algorithm extinction(wave: ring)', 'algorithm:control extinction:algorithm wave:parameter ring:language'],
  ['algorithm tree(lean: true)', 'algorithm:control tree:algorithm lean:parameter true:language'],
  ['ids random; topology random', 'ids:control random:language topology:control random:topology'],
  ['let seed = ring', 'let:control seed:other =:operator ring:other'],
  ['let time = 5', 'let:control time:other =:operator 5:numeric'],
  ['vary n in 8..9', 'vary:control n:other in:control 8:numeric ..:operator 9:numeric'],
  [
    'vary algorithm in chang-roberts, bully(every: 2)',
    'vary:control algorithm:control in:control chang-roberts:algorithm bully:algorithm every:parameter 2:numeric',
  ],
  ['vary ids in every, random', 'vary:control ids:control in:control every:language random:language'],
  ['plot words by size', 'plot:control words:metric by:control size:other'],
  [
    'expect mean(time) = max(n) within 5%',
    'expect:control mean:function time:metric =:operator max:function n:metric within:control 5%:numeric',
  ],
  [
    'crash leader after 1 send of new-leader',
    'crash:control leader:language after:control 1:numeric send:control of:control new-leader:kind',
  ],
  [
    'resource time(initial: uniform(1, 2))',
    'resource:control time:other initial:parameter uniform:delay 1:numeric 2:numeric',
  ],
  [
    'topology file("a.txt", format: ring)',
    'topology:control file:topology "a.txt":double format:parameter ring:language',
  ],
  [
    'schedules every; detectors none after 1',
    'schedules:control every:language detectors:control none:language after:control 1:numeric',
  ],
  ['vary algorithm in [\n  rf-bully,\n]', 'vary:control algorithm:control in:control rf-bully:algorithm'],
  ['seeds ids', 'ids:other'],
  ['scenario "a # b" { elect max }', 'scenario:scenario "a # b":double elect:control max:language'],
  ['ids [1, # one\n 2]\nannounce', 'ids:control 1:numeric # one:line 2:numeric announce:control'],
  [
    'topology graph { 1 -- 2;\n2 -> 3 }; announce',
    'topology:control graph:language 1:numeric --:link 2:numeric 2:numeric ->:link 3:numeric announce:control',
  ],
])('%j', (text, expected) => {
  expect(tokens(text)).toBe(expected);
});

test.each(['topology ring(', 'ids [1, (2', 'topology graph { 1 --', 'scenario "open'])(
  'the line after the half-typed %j keeps its colours',
  (line) => {
    expect(tokens(`${line}\nalgorithm lelann`)).toMatch(/ algorithm:control lelann:algorithm$/);
  },
);
