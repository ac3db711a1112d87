import type { Network } from '../model/network';
import { completeLayout, gridLayout, hypercubeLayout, lineLayout, ringLayout, starLayout } from './book-layouts';
import { forceLayout } from './force-layout';
import type { Layout } from './layout';
import { mapLayout } from './map-layout';
import { treeLayout } from './tree-layout';

/** Lays a network out as its file says, or else as a book would. Slow work yields the fraction done, so that its caller can let others run. */
export function* layOut(network: Network): Generator<number, Layout> {
  const { shape, coordinates } = network;
  const map = coordinates && mapLayout(network, coordinates);
  if (map) return map;
  switch (shape.kind) {
    case 'ring':
      return ringLayout(network);
    case 'line':
      return lineLayout(network);
    case 'star':
      return starLayout(network);
    case 'complete':
      return completeLayout(network);
    case 'tree':
      return treeLayout(network);
    case 'hypercube':
      return hypercubeLayout(network);
    case 'grid':
    case 'torus':
      return gridLayout(network, shape.columns, shape.kind === 'torus');
    case 'free':
      return yield* forceLayout(network);
  }
}
