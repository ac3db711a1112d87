import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { search } from '../../src/engine/search/search';
import { record, simulate } from '../../src/engine/simulate';
import { scriptOf } from '../../src/model/choices';
import { check } from '../arbitraries';
import { electionOf, kindsOf, ROOMY, upTo } from '../support';
import { BROKEN } from './broken';

const ask = (election, plain) =>
  search(election, {
    kinds: [...election.protocol.kinds],
    delivered: true,
    rounds: election.protocol.winner !== 'any',
    isEnough: () => false,
    plain,
  });

const essentials = ({ leader, leaders, dead, messages, delivered, byKind }) =>
  JSON.stringify([leader, leaders, dead, messages, delivered, byKind]);

const summary = ({ violations, endings, cutShort, unbounded }) => ({
  cutShort,
  unbounded,
  kinds: violations.map(({ kind }) => kind),
  endings: endings.map(({ measures }) => `${essentials(measures)} ${measures.rounds}`).sort(),
});

/** The reduced search must agree with the plain one, and the simulator with both. Returns the reduced result. */
function crossCheck(election) {
  const [reduced, plain] = [ask(election, false), ask(election, true)];
  expect(summary(reduced)).toEqual({ ...summary(plain), cutShort: null });
  expect(reduced.states).toBeLessThanOrEqual(plain.states);
  for (const [index, { kind, script }] of reduced.violations.entries()) {
    expect(script.choices.length).toBe(plain.violations[index].script.choices.length);
    const { findings, trace } = record({ ...election, script, limit: 2000 }, ROOMY);
    expect(kindsOf(findings)).toContain(kind);
    // What a saved trace gives back is the same run.
    if (kind !== 'endless') expect(simulate({ ...election, script: scriptOf(trace), limit: 2000 })).toEqual(findings);
  }
  for (const { measures, script } of reduced.endings.slice(0, 12)) {
    expect(essentials(simulate({ ...election, script: script() }))).toBe(essentials(measures));
  }
  return reduced;
}

const settings = (n, fifoOnly = false) =>
  fc
    .record({
      initiators: fc.integer({ min: 1, max: n }).map((k) => `random(${k})`),
      channels: fifoOnly ? fc.constant('fifo') : fc.constantFrom('fifo', 'unordered'),
      elect: fc.constantFrom('min', 'max'),
      seed: fc.nat(),
    })
    .map(
      (chosen) =>
        `ids random; ${Object.entries(chosen)
          .map((pair) => pair.join(' '))
          .join('; ')}`,
    );

describe('the reduction keeps every verdict and count, and every run replays', () => {
  test.each([
    ['lelann', 'ring(3); announce'],
    ['chang-roberts', 'ring(4); announce'],
    ['peterson', 'ring(4)'],
    ['hirschberg-sinclair', 'ring(2)'],
    ['franklin', 'ring(3)'],
    ['rf-ring', 'ring(3); resource energy(initial: uniform(0, 9))'],
    ['tree', 'random-tree(4)'],
    ['tree(lean: true)', 'random-tree(4)'],
    ['phase', 'graph { 1 -> 2 -> 3 -> 1 -- 3 }'],
    ['extinction', 'random(4, 4)'],
    ['extinction(tarry)', 'random(4, 5)'],
    ['extinction(ring)', 'ring(4); crash random(1) after 2 sends'],
  ])('%s on %s', async (algorithm, topology) => {
    await check(
      settings(2 + Number(!topology.includes('(2)'))),
      (rest) => void crossCheck(electionOf(`algorithm ${algorithm}; topology ${topology}; ${rest}`)),
      10,
    );
  });

  test.each([
    'bully',
    'kordafshari',
    'mamun',
    'rf-bully',
    'rf-bully(candidates: top)',
    'list-ring',
    'election-commission',
    'garcia-molina',
  ])('%s with crashes, where it is also right', async (algorithm) => {
    const crashes = fc.tuple(
      fc.constantFrom('', 'crash leader', 'crash 1'),
      fc.constantFrom('1', '2', '3', 'leader'),
      fc.integer({ min: 0, max: 4 }),
      fc.constantFrom('', 'detectors all', 'detectors 1 after 0', 'detectors random(2) after 3'),
    );
    await check(
      fc.tuple(settings(2, true), crashes),
      ([rest, [opening, who, sends, detectors]]) => {
        const faults = `${opening}; crash ${who} after ${sends} sends; ${detectors}; resource energy(initial: uniform(9, 12))`;
        expect(
          crossCheck(electionOf(`algorithm ${algorithm}; topology complete(3); ${rest}; ${faults}`)).violations,
        ).toEqual([]);
      },
      15,
    );
  });
});

test.each(BROKEN)('a broken algorithm is caught: %s', (name, kind, text, changes) => {
  const election = electionOf(text);
  const broken = { ...election, protocol: { ...election.protocol, ...changes(election.protocol) } };
  const { violations, endings } = crossCheck(broken);
  expect(violations.map((violation) => violation.kind)).toContain(kind);
  if (name.startsWith('for a moment')) expect(endings.every(({ measures }) => measures.leaders <= 1)).toBe(true);
});

test('every sampled run is among the searched ones', () => {
  const text =
    'algorithm extinction; topology random(4, 5); ids [3, 1, 4, 2]; channels unordered; delay exponential(1)';
  const election = electionOf(text);
  const searched = new Set(ask(election, false).endings.map(({ measures }) => measures.messages));
  const sampled = new Set(upTo(3000).map((seed) => simulate({ ...election, seed }).messages));
  expect([...sampled].filter((messages) => !searched.has(messages))).toEqual([]);
  expect(sampled.size).toBeGreaterThan(3);
});
