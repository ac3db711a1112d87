import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StateStore } from '../../src/engine/search/state-store';

const slot = fc.oneof(
  { weight: 200, arbitrary: fc.nat(5) },
  { weight: 1, arbitrary: fc.constantFrom(0xffff, 0x10000, 0x10001, 2 ** 31 - 1) },
);

test('a store numbers states in order and gives them back whole, before and after a number needs more room', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(slot, slot, slot, slot), { minLength: 1500, maxLength: 2500 }), (states) => {
      const store = new StateStore(4);
      const distinct = [...new Set(states.map(String))];
      const numbers = states.map((state) => store.add(Int32Array.from(state)));
      expect(numbers.map((number) => distinct[number])).toEqual(states.map(String));
      const state = new Int32Array(4);
      expect(distinct.map((_, number) => (store.read(number, state), state.join()))).toEqual(distinct);
    }),
    { seed: 1, numRuns: 10 },
  );
});
