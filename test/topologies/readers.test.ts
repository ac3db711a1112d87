import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIBRARIES } from '../../src/jobs/reader-libraries';
import { FILE_FORMATS } from '../../src/model/imported';
import { readNetwork } from '../../src/topologies/readers/read';

const read = (format, text) => readNetwork(text, { format, part: 'all' }, LIBRARIES);
const graphMl = (body) => `<graphml><graph edgedefault="undirected">${body}</graph></graphml>`;

test.each([
  [
    'dot',
    'graph { a:p:n -- subgraph s { b -- "c" + "d" } }',
    { labels: ['a', 'b', 'cd'], facts: { m: 3, complete: true } },
  ],
  ['dot', 'strict graph { 1 -- 2; 2 -- 1 }', { ids: [1, 2], notes: [] }],
  [
    'gml',
    'graph [ node [ id 4 label "Z&uuml;rich" lat 47 lon 8 ] ]',
    { labels: ['Zürich'], network: { coordinates: { geographic: true } } },
  ],
  [
    'graphml',
    graphMl(
      '<edge source="a" target="b" directed="true"/><node id="g"><graph><node id="a"/><node id="b"/></graph></node>',
    ),
    { facts: { n: 2, channels: 1 } },
  ],
  [
    'csv',
    'Links\r\n\r\nW;TARGET;Source\r\n1,5;b;a\r\n',
    { labels: ['a', 'b'], notes: ['Skipped 1 row above the header.'] },
  ],
  ...['BASEL', 'Basel.', 'Ｂasel'].map((twin) => [
    'csv',
    `source,target\nBern,Basel\n${twin},Bern`,
    { notes: [`Read "Basel" and "${twin}" as two processes. If they are one, spell them alike.`] },
  ]),
  ['edges', '1 2\r2 1\r2 2', { notes: ['Merged 1 parallel link.', 'Dropped 1 self-loop.'] }],
  ['ring', '3\n7\n1', { ids: [3, 7, 1], facts: { ring: 'two-way' } }],
  ['ring', '2\n7\n1', { ids: [7, 1], facts: { ring: 'two-way' } }],
])('%s: %j', (format, text, network) => expect(read(format, text)).toMatchObject({ network }));

test.each([
  ['gml', 'graph [\nnode [ id 1 ]\nedge [ source 1 target 2 ] ]', 3, 'no node has that ID'],
  ['gml', 'a ['.repeat(1000), 1, 'nesting'],
  ['dot', 'graph {\na -> b }', 2, 'digraph'],
  ['dot', `graph ${'{'.repeat(1000)}`, 1, 'nesting'],
  ['dot', `graph {\n"${'\\"'.repeat(9e6)} }`, 2, 'Expected'],
  ['gml', 'graph [\n? ]', 2, 'found "?"'],
  ['matrix', '0 1\n1 x', 2, 'not a number'],
  ['edges', 'My network\n1 2\n2 3', 1, 'title'],
])('a flaw in %s names its line (%#)', (format, text, line, cause) => {
  expect(read(format, text)).toEqual({ line, flaw: expect.stringContaining(cause) });
});

const PIECES = ['graph [', 'graph {', 'node [ id 1 ]', ...'[]{}<>"#,;\n 012a', '--', '/*', '\n', ' '];

test.each(FILE_FORMATS)('any text is a network or a flaw as %s', async (format) => {
  const property = fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 20 }), (pieces) => {
    const outcome = read(format, pieces.join(''));
    expect('network' in outcome ? outcome.network.facts.n : outcome.flaw.length).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
