import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { record, simulate } from '../../src/engine/simulate';
import { richest } from '../../src/model/ranking';
import { check } from '../arbitraries';
import { electionOf, ROOMY, run, upTo } from '../support';
import { complaint, FORMS, storm } from './storms';

describe.each(FORMS)('%s', (form) => {
  test('settles on one live leader that all name, after any faults that it tolerates', () => {
    for (const seed of upTo(500)) expect(complaint(storm(form, seed)), storm(form, seed)).toBeUndefined();
  });

  test('comes to a verdict under loss and partitions too, the same traced or not', () => {
    const verdicts = upTo(60).map((seed) => {
      const election = electionOf(storm(form, seed, ['loss', 'partition']));
      const findings = simulate(election);
      expect(record(election, ROOMY).findings).toEqual(findings);
      expect(findings.cutShort ?? 'does not settle').toContain('does not settle');
      return findings.verdict;
    });
    expect(verdicts).toEqual(expect.arrayContaining(['ok', 'violated']));
  });

  test('survives equal IDs and timeouts that are too short', async () => {
    const hasty = form.includes('(') ? form.replace('(', '(timeout: 0.4, ') : `${form}(timeout: 0.4)`;
    await check(
      fc.tuple(
        fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 4, maxLength: 4 }),
        fc.constantFrom(form, hasty),
        fc.nat(),
      ),
      ([ids, algorithm, seed]) => {
        const text = `let period = 5; algorithm ${algorithm}; topology complete(4); ids [${ids}]; crash leader at 6; until 12; limit 3000; seed ${seed}`;
        expect(run(text).warnings).not.toEqual([]);
      },
      40,
    );
  });
});

describe('published counts', () => {
  test.each([
    ['bully', 'initiators 1', (n) => n * n - 1],
    ['bully', 'initiators 1; crash leader', (n) => n * n - n - 1],
    ['bully(every: 10)', 'until 35', (n) => 4 * (n * n - 1)],
    ['kordafshari', 'initiators 1', (n) => 3 * n - 2],
    ['garcia-molina', 'initiators n - 1; crash n', (n) => 6 * (n - 2) + 1],
    ['mamun', 'initiators 1; crash leader', (n) => 3 * n - 4],
    ['election-commission', 'initiators 1; crash leader', (n) => n + 4],
    ['rf-bully(every: 10)', 'until 35', (n) => 4 * n * (n - 1)],
  ])('%s with %s', (algorithm, settings, count) => {
    for (const n of [3, 5, 10, 25]) {
      expect(run(`algorithm ${algorithm}; topology complete(${n}); ${settings}; seed ${n}`)).toMatchObject({
        verdict: 'ok',
        messages: count(n),
      });
    }
  });

  test("the textbook's eight processes", () => {
    expect(run('algorithm bully; topology complete(8); ids [0..7]; crash 7; initiators 4')).toMatchObject({
      leader: 6,
      byKind: { election: 6, answer: 3, coordinator: 6 },
    });
  });

  test('list-ring takes two laps, and passes the dead by', () => {
    const byKind = (faults) => run(`algorithm list-ring; topology complete(8); initiators 3; ${faults}`).byKind;
    expect(byKind('')).toEqual({ election: 8, coordinator: 8, ack: 16 });
    expect(byKind('crash 8')).toEqual({ election: 8, coordinator: 8, ack: 14 });
  });

  test('rf-ring takes 2n for one starter', () => {
    expect(
      run('algorithm rf-ring; topology ring(4); resource energy(initial: [5, 90, 20, 40]); initiators 3'),
    ).toMatchObject({ leader: 2, messages: 8 });
  });

  test('floodmax sends D on each channel', () => {
    expect(run('algorithm floodmax; topology grid(3, 4); delay synchronous')).toMatchObject({
      leader: 12,
      messages: 34 * 5,
      time: 5,
    });
  });

  test.each([
    [2, 2],
    [3, 27 / 16],
    [4, 8 / 5],
  ])('itai-rodeh on %i takes %d rounds on average', (n, mean) => {
    const election = electionOf(`algorithm itai-rodeh; topology ring(${n}); ids [${upTo(n).fill(0)}]`);
    const total = upTo(20_000).reduce((sum, seed) => sum + simulate({ ...election, seed }).rounds, 0);
    expect(Math.abs(total / 20_000 / mean - 1)).toBeLessThan(0.015);
  });
});

describe('frederickson-lynch', () => {
  const ring = (ids) =>
    run(`algorithm frederickson-lynch; delay synchronous; topology ring(${ids.length}); ids [${ids}]`);

  test('takes 10 messages and 9 rounds on 3, 7, 1, 5, 2', () => {
    expect(ring([3, 7, 1, 5, 2])).toMatchObject({ leader: 1, messages: 10, time: 9 });
  });

  test('gives an exact time however slow the tokens, or none', () => {
    expect(ring([40, 5000, 41])).toMatchObject({ leader: 40, time: 1 + 2 * 2 ** 40 });
    expect(ring([60, 5000, 61])).toMatchObject({ verdict: 'incomplete', cutShort: expect.stringContaining('2^52') });
  });
});

describe('rf-bully', () => {
  const FIVE = 'topology complete(5); resource energy(initial: [50, 40, 30, 20, 10]); crash leader';

  test.each([
    [2, 1],
    [3, 2],
    [4, 3],
    [5, 4],
  ])('with detector %i has %i participants, and costs p(p − 1) + n − 2', (detector, p) => {
    expect(run(`algorithm rf-bully; ${FIVE}; initiators ${detector}`)).toMatchObject({
      leader: 2,
      messages: p * (p - 1) + 3,
    });
  });

  test('with `top`, a detector outside the band sends one message to each in it', () => {
    expect(run(`algorithm rf-bully(candidates: top); ${FIVE}; initiators 5`)).toMatchObject({ leader: 2, messages: 4 });
  });

  test("picks the process that beats all others by the paper's rule, wherever there is one", async () => {
    const beats = (one, other) =>
      Math.abs(one.factor - other.factor) > 1 ? one.factor > other.factor : one.id > other.id;
    await check(fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 6 }), (quarters) => {
      const contenders = quarters.map((quarter, index) => ({ id: index + 1, factor: quarter / 4 }));
      const champion = contenders.find((one) => contenders.every((other) => other === one || beats(one, other)));
      fc.pre(champion !== undefined);
      expect(richest(contenders, 1, (one, other) => one > other)).toBe(champion);
    });
  });

  test('counts a gap of exactly delta as a tie, whatever the rounding', () => {
    expect(
      run('algorithm rf-bully(delta: 0.1); topology complete(2); resource energy(initial: [0.8, 0.7])').leader,
    ).toBe(2);
  });

  test('reports how far the winner was from the richest', () => {
    const { verdict, history } = run(
      'algorithm rf-bully(delta: 5); topology complete(3); resource energy(initial: [50, 47, 10]); crash 3 at 1; recover 3 at 9',
    );
    expect(verdict).toBe('ok');
    expect(history.at(-1)).toMatchObject({ winner: 2, shortfall: { richest: 1, by: 3 } });
  });
});

test("garcia-molina's invariant is checked, and a partition breaks it", () => {
  expect(run('algorithm garcia-molina; topology complete(4); partition [1, 2] at 0').violations).toContainEqual(
    expect.objectContaining({ kind: 'invariant', message: expect.stringMatching(/works under \d while/) }),
  );
});

test("garcia-molina's check brings a restarted process back", () => {
  const { verdict, byKind } = run(
    'algorithm garcia-molina; topology complete(4); crash 1 at 40; recover 1 at 50; detectors none',
  );
  expect([verdict, byKind.check]).toEqual(['ok', 1]);
});
