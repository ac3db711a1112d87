import * as fc from 'fast-check';
import { ALGORITHMS } from '../src/algorithms/catalogue';
import { defaultProtocol } from '../src/language/reference';
import { reelects } from '../src/model/algorithm';

const size = (min, max) => fc.integer({ min, max });

export const rings = size(1, 24).map((n) => ({ text: `ring(${n})`, n }));

const trees = fc
  .tuple(fc.constantFrom('line', 'star', 'binary-tree', 'random-tree'), size(1, 24))
  .map(([name, n]) => ({ text: `${name}(${n})`, n }));

const completes = size(1, 8).map((n) => ({ text: `complete(${n})`, n }));

export const networks = fc.oneof(
  rings,
  trees,
  completes,
  size(0, 4).map((dimensions) => ({ text: `hypercube(${dimensions})`, n: 2 ** dimensions })),
  fc
    .tuple(fc.constantFrom('grid', 'torus'), size(1, 5), size(1, 5))
    .map(([name, rows, columns]) => ({ text: `${name}(${rows}, ${columns})`, n: rows * columns })),
  size(1, 16).chain((n) => size(n - 1, (n * (n - 1)) / 2).map((edges) => ({ text: `random(${n}, ${edges})`, n }))),
);

/** A one-way cycle through all, and some more arcs. */
export const digraphs = size(2, 10).chain((n) =>
  fc.array(fc.tuple(size(1, n), size(1, n)), { maxLength: 8 }).map((pairs) => {
    const cycle = Array.from({ length: n + 1 }, (_, index) => (index % n) + 1).join(' -> ');
    const arcs = pairs.filter(([from, to]) => from !== to).map(([from, to]) => `; ${from} -> ${to}`);
    return { text: `graph { ${cycle}${arcs.join('')} }`, n };
  }),
);

const delays = fc.constantFrom(
  'uniform(0, 1)',
  'uniform(0.9, 1.1)',
  'uniform(2, 50)',
  'constant(1)',
  'constant(0.1)',
  'exponential(3)',
  'synchronous',
);

const ids = (n) =>
  fc.oneof(
    fc.constantFrom('ascending', 'descending', 'random'),
    fc.uniqueArray(fc.oneof(size(0, 200), fc.maxSafeNat()), { minLength: n, maxLength: n }).map((list) => `[${list}]`),
  );

const initiators = (n) =>
  fc.oneof(
    fc.constant('all'),
    size(1, n).map((k) => `random(${k})`),
    fc
      .uniqueArray(fc.tuple(size(1, n), size(0, 12)), { minLength: 1, selector: ([position]) => position })
      .map((pairs) => pairs.map(([position, time]) => `position(${position}) at ${time / 2}`).join(', ')),
  );

/** The text of a scenario that breaks none of the algorithm's assumptions. */
function scenarios(algorithm, topologies, { fifo = false } = {}) {
  return topologies.chain(({ text, n }) =>
    fc
      .record({
        ids: ids(n),
        initiators: initiators(n),
        delay: delays,
        channels: fifo ? fc.constant('fifo') : fc.constantFrom('fifo', 'unordered'),
        elect: fc.constantFrom('min', 'max'),
        announce: fc.constantFrom('on', 'off'),
        seed: fc.nat(),
      })
      .map((settings) =>
        [`algorithm ${algorithm}`, `topology ${text}`, ...Object.entries(settings).map((pair) => pair.join(' '))].join(
          '\n',
        ),
      ),
  );
}

const MEETING = {
  ring: rings,
  'two-way-ring': rings,
  tree: trees,
  'spanning-tree': networks,
  connected: networks,
  'strongly-connected': fc.oneof(networks, digraphs),
  complete: completes,
};

function suitedTo(name, { needs }) {
  const texts = scenarios(name, MEETING[needs.network], { fifo: needs.fifo !== undefined });
  return needs.lockStep ? texts.map((text) => text.replace(/delay .*/, 'delay synchronous')) : texts;
}

/** By name, each algorithm of the catalogue that elects once. algorithms/storms.ts has the others. */
const BY_NEEDS = Object.fromEntries(
  ALGORITHMS.flatMap((algorithm) => {
    const protocol = defaultProtocol(algorithm);
    return reelects(protocol) ? [] : [[algorithm.name, suitedTo(algorithm.name, protocol)]];
  }),
);

export const SUITED = {
  ...BY_NEEDS,
  'frederickson-lynch': BY_NEEDS['frederickson-lynch'].map((text) => text.replace(/ids \[.*/, 'ids random')),
  floodmax: BY_NEEDS.floodmax.map((text) => text.replace(/initiators .*/, '')),
  'rf-ring': BY_NEEDS['rf-ring'].map((text) => `${text}\nresource energy(initial: uniform(0, 9))`),
  'lean tree': scenarios('tree(lean: true)', trees),
  'spanning tree': scenarios('tree(spanning: true)', networks),
  "extinction on Tarry's wave": scenarios('extinction(tarry)', networks),
  'extinction on the ring wave': scenarios('extinction(ring)', rings),
};

/** Seeded, so that a failure repeats. PROPERTY_RUNS asks for a longer search. */
export function check(arbitrary, property, runs = 150) {
  return fc.assert(fc.property(arbitrary, property), {
    seed: 2027,
    numRuns: Number(process.env.PROPERTY_RUNS ?? runs),
  });
}
