import { describe, expect, test } from 'vitest';
import type { MarkupContent } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { runScenario } from '../../src/jobs/run';
import { ALGORITHMS } from '../../src/language/vocabulary';
import { soleRun } from '../../src/model/study';
import { rangeOf } from '../../src/service/analysis';
import { foldingRanges } from '../../src/service/folding';
import { forecast } from '../../src/service/forecast';
import { inlayHints } from '../../src/service/hints';
import { hover } from '../../src/service/hover';
import { outline } from '../../src/service/outline';
import { definitions } from '../../src/service/references';
import { rename } from '../../src/service/rename';
import { listScenarios } from '../../src/service/scenarios';
import { LEGEND, semanticTokens } from '../../src/service/semantic-tokens';
import { EXAMPLES, marked, URI } from './marked';

describe('hover', () => {
  function shown(text: string): string | undefined {
    const { analysis, cursor } = marked(text);
    return (hover(analysis, cursor)?.contents as MarkupContent | undefined)?.value;
  }

  test.each([
    ['topology ring(8)\nalgorithm chang-ro|berts', /Needs\*\* a ring.*no faults.*= \*\*36\*\*/s],
    ['topology ring(5000000)\nalgorithm le|lann', /FIFO channels.*25,000,000,000,000/s],
    ['algorithm ma|mun\ntopology', /reconstructed.*Tolerates\*\* crashes/s],
    ['topology gr|id(3, 4)', /12 processes, 17 links, diameter 5/],
    ['topology gra|ph { 1 -> 2 -> 3 -> 1; 3 -- 4 }', /4 processes, 1 link, 3 arcs, diameter 3/],
    ['topology random-t|ree(5000000)', /The seed decides its diameter/],
    ['vary size in 4, 8\ntopology ri|ng(size)\nalgorithm lelann', /where size \\= 4: \*\*4 processes/],
    ['let size = 2 * 4 # even\ntopology ring(si|ze)', /^```elect\nlet size = 2 \* 4\n```$/],
    ['topology ring(3); elect max; algorithm le|lann', /Elects\*\* the largest/],
    ['del|ay', /Default: uniform/],
    ['expect leader|less <', /time with no live leader/],
  ])('on %j', (text, expected) => expect(shown(text)).toMatch(expected));

  test("a scenario's name stays text", () => {
    const text = 'topology ri|ng(3)\nscenario "[a](https://b.c) <b>" {}\nscenario "B" {}';
    expect(shown(text)).toContain(String.raw`\[a\]\(https\:\/\/b\.c\) \<b\>`);
  });
});

test('every forecast bound is one that the run reports', () => {
  const settings = [
    '',
    'initiators 2',
    'initiators 2, 5 at 3',
    'announce',
    'elect max; initiators 3',
    'delay constant(2)',
    'crash leader',
    'crash leader; initiators 1',
    'crash leader; initiators 6, 2',
    'ids random; initiators position(2)',
    'initiators random(2)',
  ];
  const generated = ALGORITHMS.flatMap(({ name }) =>
    ['ring(6)', 'complete(6)', 'line(6)'].flatMap((network) =>
      settings.map((setting) => `topology ${network}; algorithm ${name}; ${setting}`),
    ),
  );
  let compared = 0;
  for (const text of [...generated, ...EXAMPLES.map(([, example]) => example)]) {
    for (const { study, sketches } of marked(text).analysis.scenarios) {
      const scenario = study && soleRun(study);
      const bounds = scenario ? forecast(sketches[0]) : [];
      if (scenario && bounds.length > 0)
        expect(runScenario(scenario).bounds, text).toEqual(expect.arrayContaining(bounds));
      compared += bounds.length;
    }
  }
  expect(compared).toBeGreaterThan(200);
});

test.each([
  [
    'topology ring(8)\nalgorithm chang-roberts',
    'topology ring(8)«8 processes, 8 links»\nalgorithm chang-roberts«15 to 36 messages»',
  ],
  [
    'topology ring(4); algorithm lelann\nscenario "A" { initiators 1 }',
    'topology ring(4)«4 processes, 4 links»; algorithm lelann\nscenario "A" {«4 messages» initiators 1 }',
  ],
  [
    'vary s in 4..9; topology line(s); algorithm',
    'vary s in 4..9; topology line(s)«4 to 9 processes, 3 to 8 links»; algorithm',
  ],
  ['topology graph { 1 -- 2 }', 'topology graph { 1 -- 2 }«2 processes, 1 link»'],
])('the hints of %j', (text, expected) => {
  const { document, analysis } = marked(text);
  const hints = inlayHints(analysis, rangeOf(document, { start: 0, end: text.length }));
  const edits = hints.map(({ position, label }) => ({
    range: { start: position, end: position },
    newText: `«${label}»`,
  }));
  expect(TextDocument.applyEdits(document, edits)).toBe(expected);
});

describe('variables', () => {
  function renamed(text: string, name = 'X'): string {
    const { document, analysis, cursor } = marked(text);
    const edit = rename(analysis, cursor, name);
    return 'refusal' in edit ? edit.refusal : TextDocument.applyEdits(document, edit.changes?.[URI] ?? []);
  }

  test.each([
    ['let |a = 1; seed A + a # a\nexpect time < a *', 'let X = 1; seed X + X # a\nexpect time < X *'],
    [
      'vary |rows in 2, 3; topology grid(rows: rows, 2); plot time by rows',
      'vary X in 2, 3; topology grid(rows: X, 2); plot time by X',
    ],
    [
      'scenario "A" { let a = 1; seed |a }\nscenario "B" { let a = 2 }',
      'scenario "A" { let X = 1; seed X }\nscenario "B" { let a = 2 }',
    ],
    [
      'seed a\nscenario "A" { let |a = 1 }\nscenario "B" { let a = 2 }',
      'seed X\nscenario "A" { let X = 1 }\nscenario "B" { let X = 2 }',
    ],
    ['let |N = 4; topology ring(N); expect time < n', 'let X = 4; topology ring(X); expect time < n'],
    [
      'expect n > 1\nscenario "A" { let |n = 4; seed n }\nscenario "B" { seed n }',
      'expect n > 1\nscenario "A" { let X = 4; seed X }\nscenario "B" { seed n }',
    ],
  ])('renaming in %j', (text, expected) => expect(renamed(text)).toBe(expected));

  test.each([
    ['a-b', /letters, digits/],
    ['messages', /already means/],
    ['B', /already a variable/],
  ])('the name %s is refused', (name, reason) => expect(renamed('let |a = 1; let b = 2', name)).toMatch(reason));

  test("a scenario's own definition hides the default", () => {
    const { analysis, cursor } = marked('let a = 1\nscenario "A" {\n  seed |a\n  let a =\n}');
    expect(definitions(analysis, cursor).map(({ range }) => range.start)).toEqual([{ line: 3, character: 6 }]);
  });
});

const NESTED =
  '# One\n# Two\nlet size = 4\nscenario "A" {\n  topology graph {\n    1 -- 2\n  }\n  expect time <\n}\nscenario "" {\n  seed 1\n';

test('the outline nests statements, half-typed ones too, in their scenarios', () => {
  const symbols = outline(marked(NESTED).analysis).map(({ name, detail, children }) => [
    name,
    detail ?? children?.map((child) => child.name),
  ]);
  expect(symbols).toEqual([
    ['size', '= 4'],
    ['A', ['topology', 'expect']],
    ['scenario', ['seed']],
  ]);
});

test('comments, scenarios and drawings fold', () => {
  const ranges = foldingRanges(marked(NESTED).analysis).map(({ startLine, endLine }) => [startLine, endLine]);
  expect(ranges).toEqual([
    [0, 1],
    [3, 7],
    [4, 5],
    [9, 10],
  ]);
});

test('a word is coloured by what it means in its scenario', () => {
  const { data } = semanticTokens(marked('let k = 1; algorithm chang-roberts; expect k < n').analysis);
  const types = data.flatMap((value, index) =>
    index % 5 === 3 ? `${LEGEND.tokenTypes[value]} ${data[index - 1]}` : [],
  );
  expect(types).toEqual(['keyword 3', 'variable 1', 'keyword 9', 'type 13', 'keyword 6', 'variable 1', 'property 1']);
});

test.each([
  ['# Nothing yet', []],
  ['topology ring(3)', [undefined]],
  ['scenario "A" {}\nscenario "B" { seed }', ['A', 'B']],
])('the tests of %j', (text, names) => expect(listScenarios(text).map(({ name }) => name)).toEqual(names));
