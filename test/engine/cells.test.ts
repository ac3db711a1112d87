import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellEncoder } from '../../src/engine/recording/cells';

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0, 1, -1, 0.5, 2 ** 31, 1e-9, 2e-9, Infinity, NaN, '', 'a'),
    fc.array(tie('data'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'ab', 'b'), tie('data'), { maxKeys: 2, noNullPrototype: true }),
  ),
}));
const decode = ({ constants }, cell) => (cell < 0 ? constants[~cell] : cell);

test('a cell gives its value back, and stands for no other', async () => {
  await fc.assert(
    fc.property(fc.array(data, { minLength: 30, maxLength: 30 }), (values) => {
      const encoder = new CellEncoder();
      const cells = values.map((value) => encoder.encode(value));
      expect(cells.map((cell) => decode(encoder, cell))).toEqual(values);
      for (const [index, cell] of cells.entries()) {
        expect(encoder.standsFor(cell, structuredClone(values[index]))).toBe(true);
        for (const other of values) if (encoder.standsFor(cell, other)) expect(other).toEqual(values[index]);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a list is kept once, as it was then', () => {
  const encoder = new CellEncoder();
  const list = [{ id: 1, factor: Infinity }, undefined];
  const cell = encoder.encode(list);
  expect(encoder.encode(structuredClone(list))).toBe(cell);
  list[0].id = list;
  expect(encoder.standsFor(cell, list)).toBe(false);
  expect(decode(encoder, cell)).toEqual([{ id: 1, factor: Infinity }, null]);
});
