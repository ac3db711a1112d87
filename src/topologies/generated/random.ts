import { whole } from '../../model/parameters';
import type { Dice } from '../../model/random';
import { counted, formatNumber } from '../../model/wording';
import { networkOf } from '../edges';
import { defineTopology, linked } from '../topology';
import { size } from './basic';
import { drawTree } from './trees';

const pairsOf = (n: number): number => (n * (n - 1)) / 2;

export const random = defineTopology({
  name: 'random',
  summary: 'A connected network drawn from the seed: a random tree, and further links at random.',
  example: 'random(12, 20)',
  isRandom: true,
  parameters: { ...size, edges: whole('the number of links', 0) },
  objection({ n, edges }) {
    if (edges >= n - 1 && edges <= pairsOf(n)) return undefined;
    const range = `from ${formatNumber(n - 1)} to ${formatNumber(pairsOf(n))} links`;
    return `A connected network of ${counted(n, 'process', 'processes')} has ${range}, not ${formatNumber(edges)}.`;
  },
  facts: ({ n, edges }) => linked(n, edges),
  build({ n, edges }, dice) {
    // A pair's code is its lower position times n, plus its higher one.
    const tree = new Float64Array(n - 1);
    let count = 0;
    drawTree(n, dice)((from, to) => (tree[count++] = Math.min(from, to) * n + Math.max(from, to)));
    const codes = edges > pairsOf(n) / 4 ? addDensely(tree, n, edges, dice) : addSparsely(tree, n, edges, dice);
    return networkOf(n, { kind: edges === n - 1 ? 'tree' : 'free' }, (join) => {
      for (const code of codes) join(Math.floor(code / n), code % n);
    });
  },
});

/** Draws pairs and discards repeats until there are enough. A Set would hold too few. */
function addSparsely(tree: Float64Array, n: number, edges: number, dice: Dice): Float64Array {
  const codes = new Float64Array(edges);
  codes.set(tree);
  for (let distinct = tree.length; distinct < edges;) {
    for (let index = distinct; index < edges; index++) {
      const from = dice.below(n);
      const to = (from + 1 + dice.below(n - 1)) % n;
      codes[index] = Math.min(from, to) * n + Math.max(from, to);
    }
    codes.sort();
    distinct = 0;
    for (const code of codes) if (distinct === 0 || code !== codes[distinct - 1]) codes[distinct++] = code;
  }
  return codes;
}

/** Walks through all pairs and takes each with the chance that is left for it. */
function addDensely(tree: Float64Array, n: number, edges: number, dice: Dice): Float64Array {
  const codes = new Float64Array(edges);
  tree.sort();
  let [taken, inTree, wanted, left] = [0, 0, edges - tree.length, pairsOf(n) - tree.length];
  for (let from = 0; from < n; from++) {
    for (let code = from * n + from + 1; code < (from + 1) * n; code++) {
      if (code === tree[inTree]) inTree++;
      else if (dice.below(left--) < wanted) wanted--;
      else continue;
      codes[taken++] = code;
    }
  }
  return codes;
}
