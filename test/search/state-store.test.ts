import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Column } from '../../src/engine/column';
import { StateStore } from '../../src/engine/search/state-store';
import { ABSENT, TripleMap } from '../../src/engine/search/triple-map';

const slot = fc.oneof(
  { weight: 2000, arbitrary: fc.nat(3) },
  { weight: 2, arbitrary: fc.constantFrom(0x80, 0xff, 0x100, 0x8000, 0xffff) },
  { weight: 1, arbitrary: fc.constantFrom(0x10000, 0x10001, 2 ** 31 - 1) },
);
const many = (arbitrary) => fc.array(arbitrary, { minLength: 1500, maxLength: 2500 });

test('a store numbers states in order and gives them back whole, before and after a number needs more room', async () => {
  await fc.assert(
    fc.property(many(fc.tuple(slot, slot, slot, slot, slot)), (states) => {
      const numbers = new Column();
      const store = new StateStore(5, numbers);
      const distinct = [...new Set(states.map(String))];
      for (const state of states) store.offer(Int32Array.from(state));
      store.settle();
      expect([...numbers.trimmed()].map((number) => distinct[number])).toEqual(states.map(String));
      const state = new Int32Array(5);
      expect(distinct.map((_, number) => (store.read(number, state), state.join()))).toEqual(distinct);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a map of triples agrees with a Map as it grows', async () => {
  const key = fc.oneof(fc.nat(9), fc.nat());
  await fc.assert(
    fc.property(many(fc.tuple(key, key, key)), (triples) => {
      const [map, model] = [new TripleMap(), new Map()];
      const found = triples.map((triple, index) => {
        const value = map.get(...triple);
        return value === ABSENT ? map.add(...triple, index) : value;
      });
      for (const [index, triple] of [...triples.entries()].reverse()) model.set(String(triple), index);
      expect(found).toEqual(triples.map((triple) => model.get(String(triple))));
    }),
    { seed: 1, numRuns: 10 },
  );
});
