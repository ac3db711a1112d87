import fc from 'fast-check';

const size = (min, max) => fc.integer({ min, max });

export const rings = size(1, 24).map((n) => ({ text: `ring(${n})`, n }));

export const trees = fc
  .tuple(fc.constantFrom('line', 'star', 'binary-tree', 'random-tree'), size(1, 24))
  .map(([name, n]) => ({ text: `${name}(${n})`, n }));

export const networks = fc.oneof(
  rings,
  trees,
  size(1, 8).map((n) => ({ text: `complete(${n})`, n })),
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

export const delays = fc.constantFrom(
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
export function scenarios(algorithm, topologies, { fifo = false } = {}) {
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

export const SUITED = {
  lelann: scenarios('lelann', rings, { fifo: true }),
  'chang-roberts': scenarios('chang-roberts', rings),
  peterson: scenarios('peterson', rings, { fifo: true }),
  'hirschberg-sinclair': scenarios('hirschberg-sinclair', rings),
  franklin: scenarios('franklin', rings, { fifo: true }),
  tree: scenarios('tree', trees),
  'lean tree': scenarios('tree(lean: true)', trees),
  'spanning tree': scenarios('tree(spanning: true)', networks),
  phase: scenarios('phase', fc.oneof(networks, digraphs)),
  'extinction on echo': scenarios('extinction', networks),
  "extinction on Tarry's wave": scenarios('extinction(tarry)', networks),
  'itai-rodeh': scenarios('itai-rodeh', rings, { fifo: true }),
  'frederickson-lynch': scenarios('frederickson-lynch', rings).map((text) =>
    text.replace(/delay .*/, 'delay synchronous').replace(/ids \[.*/, 'ids random'),
  ),
  floodmax: scenarios('floodmax', fc.oneof(networks, digraphs)).map((text) =>
    text.replace(/delay .*/, 'delay synchronous').replace(/initiators .*/, ''),
  ),
  'rf-ring': scenarios('rf-ring', rings).map((text) => `${text}\nresource energy(initial: uniform(0, 9))`),
  'extinction on the ring wave': scenarios('extinction(ring)', rings),
};

/** Seeded, so that a failure repeats. PROPERTY_RUNS asks for a longer search. */
export function check(arbitrary, property, runs = 150) {
  fc.assert(fc.property(arbitrary, property), { seed: 2027, numRuns: Number(process.env.PROPERTY_RUNS ?? runs) });
}
