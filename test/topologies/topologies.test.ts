import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setUp } from '../../src/jobs/setup';
import { degree, farEnd, SENDS } from '../../src/model/network';
import { TOPOLOGIES } from '../../src/topologies/catalogue';
import { Explorer, isConnected, longestDistance } from '../../src/topologies/distances';
import { overlay } from '../../src/topologies/overlay';
import { check, digraphs, networks } from '../arbitraries';
import { run, scenarioOf, upTo } from '../support';

const build = (topology, seed = 1) => setUp(scenarioOf(`algorithm phase; topology ${topology}; seed ${seed}`));
const positionsOf = ({ size }) => upTo(size).map((place) => place - 1);
const peersOf = (network, position) => [
  ...network.peer.subarray(network.firstEnd[position], network.firstEnd[position + 1]),
];

const examples = fc.constantFrom(...TOPOLOGIES.map(({ example }) => ({ text: example })));

function plainDiameter(network) {
  const explorer = new Explorer(network);
  return Math.max(...positionsOf(network).map((source) => explorer.search(source)));
}

test('the facts from the arguments are those of the built network', async () => {
  await check(
    fc.tuple(fc.oneof(networks, digraphs, examples), fc.nat()),
    ([{ text }, seed]) => {
      const { network, facts } = build(text, seed);
      const positions = positionsOf(network);
      expect(facts).toMatchObject({
        n: network.size,
        m: network.peer.length / 2,
        channels: network.flow.filter((way) => way & SENDS).length,
        connected: isConnected(network),
      });
      expect(network.peer.every((_, end) => farEnd(network, farEnd(network, end)) === end)).toBe(true);
      expect(longestDistance(network)).toBe(plainDiameter(network));
      if (facts.diameter !== undefined) expect(facts.diameter).toBe(plainDiameter(network));
      if (facts.hasArcs || /^ring\([12]\)/.test(text)) return;
      const isSimple = (position) =>
        new Set([position, ...peersOf(network, position)]).size === degree(network, position) + 1;
      expect(positions.every(isSimple)).toBe(true);
      // Whether random links happen to form a cycle depends on the seed.
      if (!text.startsWith('random('))
        expect(facts.ring !== 'no').toBe(positions.every((position) => degree(network, position) === 2));
    },
    1000,
  );
});

test('a generator that calls its network a ring or complete gives it the ports that algorithms count on', () => {
  const needs = { ring: 'two-way-ring', complete: 'complete' };
  const shaped = TOPOLOGIES.map(({ example }) => build(example).network).filter(({ shape }) => shape.kind in needs);
  expect(shaped).not.toEqual([]);
  for (const network of shaped) expect(network).toEqual(overlay(network, needs[network.shape.kind]));
});

test('the diameter of a sparse random network is exact', () => {
  for (const seed of upTo(40)) {
    const { network } = build('random(120, 135)', seed);
    expect(longestDistance(network)).toBe(plainDiameter(network));
  }
});

test('each of the 16 trees on four positions is about as likely', () => {
  const counts = new Map();
  for (const seed of upTo(3200)) {
    const { network } = build('random-tree(4)', seed);
    const key = JSON.stringify(positionsOf(network).map((position) => peersOf(network, position).sort()));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(16);
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(55);
});

describe('a drawn graph', () => {
  test('that is a cycle runs the way it is written', () => {
    const messages = (graph) => run(`algorithm chang-roberts; topology graph { ${graph} }`).messages;
    expect(messages('1 -- 2 -- 3 -- 4 -- 1')).toBe(10);
    expect(messages('1 -- 4 -- 3 -- 2 -- 1')).toBe(7);
    expect(messages('1 -- 2; 3 -- 4; 3 -- 2; 1 -- 4')).toBe(10);
    expect(messages('1 -- 2; 1 -> 4 -> 3 -> 2')).toBe(7);
  });

  test.each([
    ['1 -- 2 -- 3; 2 -- 4', { tree: true, ring: 'no', complete: false, m: 3 }],
    ['1 -- 2 -- 3 -- 1', { tree: false, ring: 'two-way', complete: true }],
    ['1 -> 2 -> 1', { ring: 'one-way', m: 2, channels: 2, connected: true }],
    ['1 -> 2 -> 3; 1 -> 3', { ring: 'no', connected: false }],
    ['1 -- 2 -- 1; 2 -> 1; 9', { n: 3, m: 1, connected: false }],
    ['1 -> 2 -> 1 -- 2', { m: 1, hasArcs: false }],
    ['1 -- 2 -- 3 -- 1; 4 -- 5 -- 6 -- 4', { ring: 'no', connected: false }],
  ])('{ %s } is what it looks like', (graph, facts) => {
    expect(build(`graph { ${graph} }`).facts).toMatchObject(facts);
  });

  test('with arcs or in parts still runs, with a warning, and the judge sees it fail', () => {
    for (const algorithm of ['extinction', 'extinction(tarry)', 'tree(spanning: true)', 'phase']) {
      for (const graph of ['2 -> 1 -> 3', '1 -- 2; 3 -- 4', '1 -- 2; 9']) {
        const { verdict, warnings, bounds } = run(`algorithm ${algorithm}; topology graph { ${graph} }`);
        expect({ verdict, warnings: warnings.length, bounds }).toEqual({
          verdict: 'violated',
          warnings: 1,
          bounds: [],
        });
      }
    }
  });
});
