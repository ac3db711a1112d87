import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { record } from '../../src/engine/simulate';
import { compare } from '../../src/model/expression';
import { check, rings, SUITED } from '../arbitraries';
import { electionOf, ROOMY, run } from '../support';

const COMPARATORS = { exactly: '=', 'at most': '<=', 'at least': '>=' };

describe.each(Object.entries(SUITED))('%s', (_, scenarios) => {
  test('elects the promised leader within its bounds', async () => {
    await check(scenarios, (text) => {
      const result = run(text);
      expect(result).toMatchObject({ verdict: 'ok', leaders: 1, warnings: [] });
      expect(result.bounds.some(({ metric }) => metric === 'messages')).toBe(true);
      for (const { metric, relation, value, formula } of result.bounds) {
        if (relation.startsWith('on average')) continue;
        expect(compare(result[metric], COMPARATORS[relation], value), `${metric} ${relation} ${formula}`).toBe(true);
      }
    });
  });

  test('names a rule for every step, and has no rule that never fires', async () => {
    const [declared, fired] = [new Set(), new Set()];
    await check(scenarios, (text) => {
      const { setting, steps } = record(electionOf(text), ROOMY).trace;
      expect(steps.rule).not.toContain(0);
      for (const { name } of setting.rules) declared.add(name);
      for (const rule of steps.rule) fired.add(setting.rules[rule - 1].name);
    });
    // LeLann's initiators hear nothing after they stop, unless channels reorder.
    expect([...declared].filter((name) => !fired.has(name) && name !== 'ignore')).toEqual([]);
  });
});

describe.each([
  'lelann',
  'chang-roberts',
  'peterson',
  'hirschberg-sinclair',
  'franklin',
  'phase',
  'extinction',
  'extinction(tarry)',
  'extinction(ring)',
  'tree(spanning: true)',
])('%s with its assumptions broken', (algorithm) => {
  test('still comes to an end on equal IDs and unordered channels', async () => {
    const cases = rings.chain(({ text, n }) =>
      fc.tuple(
        fc.constant(text),
        fc.array(fc.integer({ min: 1, max: 5 }), { minLength: n, maxLength: n }),
        fc.integer({ min: 1, max: n }),
        fc.constantFrom('on', 'off'),
        fc.nat(),
      ),
    );
    await check(cases, ([topology, ids, k, announce, seed]) => {
      const settings = `initiators random(${k}); announce ${announce}; seed ${seed}; channels unordered; limit 1e5`;
      expect(run(`algorithm ${algorithm}; topology ${topology}; ids [${ids}]; ${settings}`).cutShort).toBeNull();
    });
  });
});
