import { complete, line, ring, star } from './generated/basic';
import { grid, hypercube, torus } from './generated/lattices';
import { random } from './generated/random';
import { binaryTree, randomTree } from './generated/trees';
import type { Topology } from './topology';

export const TOPOLOGIES: readonly Topology[] = [
  ring,
  line,
  star,
  complete,
  grid,
  torus,
  hypercube,
  binaryTree,
  randomTree,
  random,
];
