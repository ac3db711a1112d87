import type { Dice } from '../../model/random';
import { networkOf, type Edges } from '../edges';
import { defineTopology, linked } from '../topology';
import { size } from './basic';

export const binaryTree = defineTopology({
  name: 'binary-tree',
  summary: 'A binary tree filled level by level, with the first process as its root.',
  example: 'binary-tree(15)',
  parameters: size,
  facts({ n }) {
    const depth = Math.floor(Math.log2(n));
    const lastLevelPassesMiddle = n >= 1.5 * 2 ** depth;
    return linked(n, n - 1, { diameter: Math.max(0, lastLevelPassesMiddle ? 2 * depth : 2 * depth - 1) });
  },
  build: ({ n }) =>
    networkOf(n, { kind: 'tree' }, (join) => {
      for (let child = 1; child < n; child++) join((child - 1) >> 1, child);
    }),
});

export const randomTree = defineTopology({
  name: 'random-tree',
  summary: 'A tree drawn from the seed, each tree on the positions being equally likely.',
  example: 'random-tree(20)',
  isRandom: true,
  parameters: size,
  facts: ({ n }) => linked(n, n - 1),
  build: ({ n }, dice) => networkOf(n, { kind: 'tree' }, drawTree(n, dice)),
});

/** Decodes a random Prüfer sequence, in linear time. */
export function drawTree(n: number, dice: Dice): Edges {
  const sequence = new Int32Array(Math.max(n - 2, 0)).map(() => dice.below(n));
  const childrenLeft = new Int32Array(n);
  for (const position of sequence) childrenLeft[position]++;

  const parents = new Int32Array(n).fill(n - 1);
  let scanned = childrenLeft.indexOf(0);
  let leaf = scanned;
  for (const parent of sequence) {
    parents[leaf] = parent;
    if (--childrenLeft[parent] === 0 && parent < scanned) leaf = parent;
    else leaf = scanned = childrenLeft.indexOf(0, scanned + 1);
  }
  return (join) => {
    for (let child = 0; child < n - 1; child++) join(parents[child], child);
  };
}
