import { describe, expect, test } from 'vitest';
import { announcing } from '../../src/algorithms/announce';
import { simulate } from '../../src/engine/simulate';
import { harmonic } from '../../src/model/bounds';
import { NEXT } from '../../src/model/network';
import { electionOf, kindsOf, permutations, run, upTo } from '../support';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Rotations cost the same, so ID 1 stays first. */
const overAllRings = (algorithm, n) =>
  [...permutations(upTo(n).slice(1))].map((rest) =>
    run(`algorithm ${algorithm}; topology ring(${n}); ids [1, ${rest}]`),
  );

describe('the tree election', () => {
  test.each(['line(9)', 'star(7)', 'binary-tree(20)', 'random-tree(50)'])('takes 4n − 4 messages on %s', (tree) => {
    const { n, byKind } = run(`algorithm tree; topology ${tree}; initiators 3`);
    expect(byKind).toEqual({ wakeup: 2 * n - 2, tok: 2 * n - 2 });
  });

  test('takes 2D on a line woken from one end, within the 3D + 1 of the theorem', () => {
    const { time, bounds } = run('algorithm tree; topology line(11); initiators 1; delay constant(1)');
    expect(time).toBe(20);
    expect(bounds.filter(({ metric }) => metric === 'time').map(({ value }) => value)).toEqual([31, 20]);
  });

  test('needs 3 for two processes, where 2D is not claimed', () => {
    const { time, bounds } = run('algorithm tree; topology line(2); initiators 1; delay constant(1)');
    expect(time).toBe(3);
    expect(bounds.map(({ formula }) => formula)).not.toContain('2D');
  });

  test('lets a lone process win', () => {
    expect(run('algorithm tree; topology line(1)')).toMatchObject({ leader: 1, messages: 0 });
  });

  test('takes 3n + k − 4 in its lean form', () => {
    expect(run('algorithm tree(lean: true); topology binary-tree(31); initiators 9, 20').messages).toBe(91);
  });
});

describe('LeLann', () => {
  test('takes k·n messages', () => {
    expect(upTo(7).map((k) => run(`algorithm lelann; topology ring(7); initiators random(${k})`).messages)).toEqual([
      7, 14, 21, 28, 35, 42, 49,
    ]);
  });

  test('takes 2n − 1 when the last initiator wakes as late as it can', () => {
    expect(run('algorithm lelann; topology ring(9); initiators 1, 9 at 100; delay constant(1)').time).toBe(17);
  });

  test('can elect the wrong process on unordered channels, but never two', () => {
    const kinds = upTo(300).flatMap((seed) =>
      kindsOf(run(`algorithm lelann; topology ring(3); channels unordered; seed ${seed}`)),
    );
    expect(kinds).toContain('wrong-leader');
    expect(kinds).not.toContain('two-leaders');
  });
});

describe('Chang-Roberts', () => {
  test('takes from 2n − 1 to n(n + 1)/2 messages, and n·Hₙ on average', () => {
    const counts = overAllRings('chang-roberts', 7).map(({ messages }) => messages);
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([13, 28]);
    expect(mean(counts)).toBeCloseTo(7 * harmonic(7), 10);
  });

  test('is dearest on an ascending ring and cheapest on a descending one', () => {
    expect(run('algorithm chang-roberts; topology ring(100)').messages).toBe(5050);
    expect(run('algorithm chang-roberts; topology ring(100); ids descending').messages).toBe(199);
  });

  test('grows by 0.69·n for each doubling of a random ring, as 0.69·n·log₂ n does', () => {
    const perProcess = (n) =>
      mean(
        upTo(200).map(
          (seed) => run(`algorithm chang-roberts; topology ring(${n}); ids random; seed ${seed}`).messages / n,
        ),
      );
    expect((perProcess(1024) - perProcess(16)) / 6).toBeCloseTo(0.69, 1);
  });

  test('takes 2n − 1 when the best initiator wakes last', () => {
    const ring = 'topology ring(9); ids [2..9, 1]; initiators 2, 1 at 100; delay constant(1)';
    expect(run(`algorithm chang-roberts; ${ring}`).time).toBe(17);
  });
});

describe('Peterson', () => {
  test('takes 2n messages a round, in at most ⌊log₂ n⌋ + 1 rounds', () => {
    const results = overAllRings('peterson', 8);
    expect(results.every(({ messages, rounds }) => messages === 16 * rounds)).toBe(true);
    expect([...new Set(results.map(({ rounds }) => rounds))].sort()).toEqual([2, 3, 4]);
  });

  test('needs two rounds on an ascending ring, and one with a single initiator', () => {
    expect(run('algorithm peterson; topology ring(500)').rounds).toBe(2);
    expect(run('algorithm dolev-klawe-rodeh; topology ring(5); initiators 4')).toMatchObject({
      rounds: 1,
      leader: 4,
      byKind: { one: 5, two: 0, small: 5 },
    });
  });
});

describe('the lower bounds', () => {
  test.each(['lelann', 'chang-roberts', 'peterson', 'extinction(ring)'])(
    '%s needs n·Hₙ on average on a one-way ring',
    (algorithm) => {
      expect(mean(overAllRings(algorithm, 6).map(({ messages }) => messages))).toBeGreaterThanOrEqual(
        6 * harmonic(6) - 1e-9,
      );
    },
  );

  test.each(['phase', 'extinction', 'extinction(tarry)'])(
    '%s needs m, and n·Hₙ on average, on any network',
    (algorithm) => {
      const costs = (topology) =>
        upTo(30).map((seed) => run(`algorithm ${algorithm}; topology ${topology}; ids random; seed ${seed}`).messages);
      expect(Math.min(...costs('random(40, 600)'))).toBeGreaterThanOrEqual(600);
      expect(mean(costs('ring(100)'))).toBeGreaterThanOrEqual(100 * harmonic(100));
    },
  );
});

describe('the two-way rings', () => {
  test('Hirschberg-Sinclair takes at most 89 messages on eight', () => {
    expect(Math.max(...overAllRings('hirschberg-sinclair', 8).map(({ messages }) => messages))).toBe(89);
  });

  test('Franklin takes 2n a round, the last included', () => {
    expect(run('algorithm franklin; topology ring(5); ids [3, 7, 1, 5, 2]')).toMatchObject({ rounds: 3, messages: 30 });
  });
});

describe('waves', () => {
  test('the phase election sends D on each channel', () => {
    expect(run('algorithm phase; topology hypercube(4); initiators 11').messages).toBe(4 * 64);
    expect(run('algorithm phase; topology graph { 4 -> 8 -> 2 -> 6 -> 4; 4 -> 2 }')).toMatchObject({
      messages: 15,
      leader: 2,
    });
  });

  test('too few phases elect two leaders', () => {
    expect(kindsOf(run('algorithm phase(1); topology line(5); ids [1, 4, 5, 3, 2]'))).toContain('two-leaders');
  });

  test.each([
    ['echo', 24],
    ['tarry', 24],
    ['ring', 12],
  ])('one %s wave on a ring of 12 takes %i messages', (wave, messages) => {
    expect(run(`algorithm extinction(${wave}); topology ring(12); initiators 7`)).toMatchObject({
      leader: 7,
      messages,
    });
  });
});

describe('announce', () => {
  test.each([
    ['chang-roberts', 6],
    ['hirschberg-sinclair', 6],
    ['extinction(ring)', 6],
    ['extinction', 12],
    ['peterson', undefined],
    ['phase', undefined],
  ])('after %s on a ring of 6 adds %s messages', (algorithm, added) => {
    const [plain, announced] = ['', 'announce'].map((statement) =>
      run(`algorithm ${algorithm}; topology ring(6); delay constant(1); ${statement}`),
    );
    expect(announced.byKind.leader).toBe(added);
    expect(announced.messages - plain.messages).toBe(added ?? 0);
  });
});

test.each([
  ['ring(4); algorithm chang-roberts', ['2n + k − 1', 'n·Hₙ + n', 'n(n + 1)/2 + n']],
  ['grid(2, 3); algorithm extinction', ['4m', '2m·k + 2m']],
])('announce adds its cost to the formulas on %s', (text, formulas) => {
  const { bounds } = run(`announce; topology ${text}`);
  expect(bounds.filter(({ metric }) => metric === 'messages').map(({ formula }) => formula)).toEqual(formulas);
});

test('announce leaves an algorithm its own messages of kind leader', () => {
  const election = electionOf('algorithm chang-roberts; topology ring(4)');
  const protocol = announcing({
    ...election.protocol,
    kinds: ['leader'],
    start: (process) => process.send(NEXT, { kind: 'leader', id: process.id }),
  });
  expect(simulate({ ...election, protocol, countsWords: true })).toMatchObject({
    verdict: 'ok',
    leader: 1,
    byKind: { leader: 10 + 4 },
    words: 10 + 4,
  });
});
