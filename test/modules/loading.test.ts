import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { marked, moduleFolder, onWinning, RING, STARTER, starterWith } from './folder';

const { folder, plan, run } = moduleFolder();
const ELECTED = { verdict: 'ok', leader: 1, messages: 10, error: null };

const BODY = `{
  needs: { network: 'ring' }, kinds: ['tok'], init: () => ({}),
  start(p) { p.send(NEXT, { kind: 'tok', id: p.id }); },
  receive(p, tok) { if (tok.id === p.id) p.win(); else if (!p.beats(tok.id)) { p.lose(); p.send(NEXT, tok); } },
}`;

test.each([
  ['mine.js', `import { NEXT } from 'election-lab'; export default ${BODY}`],
  [
    'mine.mjs',
    `import * as lab from 'election-lab'; const { NEXT } = lab; export const mine = lab.defineProtocol(${BODY})`,
  ],
  ['mine.js', `const { NEXT } = require('election-lab'); module.exports = ${BODY}`],
  ['mine.cjs', `const NEXT = 0; exports.part = ${BODY}; exports.mine = { protocol: () => exports.part }`],
  ['mine.mts', `enum Port { Next } const NEXT: number = Port.Next; export default ${BODY}`],
  ['mine.ts', `\ufeff${STARTER.replaceAll('\n', '\r\n')}`],
])('%s loads, and is named after its file: %#', async (name, text) => {
  const result = await run({ [name]: text }, RING.replace('mine.ts', name));
  expect(result).toMatchObject({ ...ELECTED, algorithm: 'mine', title: 'mine', bounds: [] });
});

test.each(['./parts/port', './parts/port.js', './parts/port.ts', './parts'])('it imports %s', async (specifier) => {
  const parts = {
    'parts/port.ts': "import '../mine'; export const NEXT: number = 0",
    'parts/index.js': "export * from './port'",
  };
  expect(
    await run({ ...parts, 'mine.ts': `import { NEXT } from '${specifier}'; export default ${BODY}` }),
  ).toMatchObject(ELECTED);
});

test('it takes arguments, which are checked as a built-in algorithm has them checked', async () => {
  const files = {
    'mine.ts': `import { defineAlgorithm, whole } from 'election-lab';
      export default defineAlgorithm({ name: 'ported', parameters: { port: whole('where to', 0) }, protocol: ({ port: NEXT }) => (${BODY}) })`,
  };
  expect(await run(files, RING.replace('";', '"(port: 0);'))).toMatchObject({ ...ELECTED, algorithm: 'ported(0)' });
  expect(plan(files).diagnostics).toMatchObject([{ message: '`ported(port)` lacks `port`: where to.' }]);
});

test('a module that promises no winner is still held to the best initiator', async () => {
  const result = await run({
    'mine.ts': starterWith('prefers(token.id, state.best)', 'prefers(state.best, token.id)'),
  });
  expect(result).toMatchObject({ leader: 4, violations: [{ kind: 'wrong-leader' }] });
});

test('the guards leave every kind of loop as it was', async () => {
  const loops = `let sum = 0; const later = [];
    a: b: for (let i = 0; i < 200; i++) for (const j of [1, 2]) { if (j === 2) continue a; sum++ }
    if (sum) do sum++; while (sum < 400); else while (true);
    for (const key in { x: 1 }) sum++
    for (let i = 0; i < 100; i++) later.push(() => i);for(var k=0;k<3;k++);while(sum<402)sum++
    if (sum + k + later[70]() === 475) process.win();`;
  expect(await run({ 'mine.ts': onWinning(loops) })).toMatchObject(ELECTED);
});

describe('a module that cannot be used is refused at its line and column', () => {
  test.each([
    [onWinning('process.win(‸;'), 'Syntax error: Unexpected token'],
    [onWinning('let a: number = 1; let ‸a = 2;'), "Syntax error: Identifier 'a' has already been declared."],
    [`‸${starterWith('export default', 'const mine =')}`, 'The module exports no algorithm.'],
    [
      `‸export const one = { protocol() {} }; export const two = { protocol() {} }`,
      'The module exports `one` and `two`.',
    ],
    [starterWith('  receive(', '  ‸recieve('), 'An algorithm has no field `recieve`. Did you mean `receive`?'],
    [starterWith("({\n  needs: { network: 'ring' },", '(‸{'), 'The algorithm lacks `needs`.'],
    [starterWith("network: 'ring'", "‸network: 'circle'"), "`needs.network` must be 'ring', 'two-way-ring', "],
    [starterWith("kinds: ['token']", "‸kinds: 'token'"), '`kinds` must be a list.'],
    [starterWith('  start(', '  ‸async start('), '`start` must be an ordinary function'],
    [`${STARTER}const none: any = null; none.‸field;`, 'The algorithm threw TypeError'],
    [`${STARTER}‸import './absent';`, 'There is no file ./absent to import.'],
  ])('%#: $1', (module, message) => {
    const { text, ...place } = marked(module);
    const { studies, diagnostics } = plan({ 'mine.ts': text });
    expect(studies).toEqual([]);
    expect(diagnostics).toMatchObject([
      { message: expect.stringContaining(message), inCode: { file: join(folder, 'mine.ts'), ...place } },
    ]);
  });
});
