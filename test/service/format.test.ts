import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/language/syntax/parse';
import { format } from '../../src/service/format';
import { EXAMPLES } from './marked';

test.each([
  ['  topology   grid ( 3 ,columns : 4 )  ', 'topology grid(3, columns: 4)\n'],
  ['algorithm chang-roberts;expect time<=2*n-1', 'algorithm chang-roberts; expect time <= 2 * n - 1\n'],
  ['expect(n+1)/ - 2>messages . tok within(5%)', 'expect (n + 1) / -2 > messages.tok within (5%)\n'],
  ['ids[0 .. 8 step 2]# even', 'ids [0..8 step 2] # even\n'],
  ['seed 1    # lined\nruns 20   // up', 'seed 1    # lined\nruns 20   // up\n'],
  [
    '\n\nscenario"A"{\n\n# why\ntopology graph{\n1--2->3\n}\n\n\nids [\n1,\n2,3,\n]\n\n}\n\n',
    'scenario "A" {\n  # why\n  topology graph {\n    1 -- 2 -> 3\n  }\n\n  ids [\n    1,\n    2, 3,\n  ]\n}\n',
  ],
  ['scenario "A"{seed 1}\r\nruns  2', 'scenario "A" { seed 1 }\r\nruns 2\r\n'],
  ['scenario "A" {\ntopology  ring(\nseed  1\n}', 'scenario "A" {\n  topology  ring(\n  seed 1\n}\n'],
  ['', ''],
])('%j', (text, expected) => expect(format(text)).toBe(expected));

test.each(EXAMPLES)('%s is formatted', (_, text) => expect(format(text)).toBe(text));

const PIECES = [
  ...'topology algorithm ids let vary expect crash scenario graph violation in at of sends step ring chang roberts n messages'.split(
    ' ',
  ),
  ...'( ) [ ] { } , ; : . .. - -- -> + * ^ / = <= ! % 1 2.5 .5 1e3 "a" " # // −'.split(' '),
  ...[' ', ' ', '  ', '\t', '\u00a0', '\n', '\n', '\n\n', '\r\n', '\r'],
];
const piece = fc.constantFrom(...PIECES);
const soup = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
const damaged = fc
  .tuple(fc.constantFrom(...EXAMPLES), fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { maxLength: 8 }))
  .map(([[, text], edits]) =>
    edits.reduce(
      (edited, [at, length, insert]) =>
        edited.slice(0, at % text.length) + insert + edited.slice((at % text.length) + length),
      text,
    ),
  );

/** The tree and the errors, without their places. */
function meaning(text: string): string {
  const { file, diagnostics } = parse(text);
  return JSON.stringify([file, diagnostics.map(({ message }) => message)], (key, value) =>
    /span$/i.test(key) ? undefined : value,
  );
}

const comments = (text: string) => text.match(/(?:#|\/\/).*/g)?.map((comment) => comment.replace(/\s/g, ''));

test.each([
  ['random tokens', soup],
  ['a damaged example', damaged],
])('formatting %s keeps the meaning and the comments, and is idempotent', async (_, texts) => {
  const property = fc.property(texts, (text) => {
    const formatted = format(text);
    expect(meaning(formatted)).toBe(meaning(text));
    expect(comments(formatted)).toEqual(comments(text));
    expect(format(formatted)).toBe(formatted);
  });
  await fc.assert(property, { seed: 7, numRuns: 3000 });
});
