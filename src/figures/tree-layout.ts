import { hierarchy, tree } from 'd3-hierarchy';
import type { Network } from '../model/network';
import { FULL_TURN, moved, ORIGIN, QUARTER_TURN, type Point } from './geometry';
import { hopsFrom, hopsFromExtremes, indexOfLargest, neighbours } from './graph';
import type { Layout } from './layout';

/** More leaves than this crowd a row, and get a circle's length instead. */
const MOST_LEAVES_IN_A_ROW = 32;

/** Hangs the tree from its centre, which makes it as shallow as it can be. */
export function treeLayout(network: Network): Layout {
  const [fromOneEnd, fromOtherEnd] = hopsFromExtremes(network);
  const centre = indexOfLargest(fromOneEnd.map((hops, process) => -Math.max(hops, fromOtherEnd[process])));
  const depths = hopsFrom(network, centre);
  const root = hierarchy(centre, (process) =>
    [...neighbours(network, process)].filter((peer) => depths[peer] > depths[process]),
  );
  const radial = root.leaves().length > MOST_LEAVES_IN_A_ROW;
  const tidy = radial
    ? tree<number>()
        .size([FULL_TURN, 1])
        .separation((one, other) => (one.parent === other.parent ? 1 : 1.5) / one.depth)
    : tree<number>()
        .nodeSize([1, 2])
        .separation((one, other) => (one.parent === other.parent ? 1 : 1.15));

  const points = new Array<Point>(network.size);
  for (const { data: process, x, y } of tidy(root)) {
    points[process] = radial ? moved(ORIGIN, x - QUARTER_TURN, y) : { x, y };
  }
  return { points, stretch: radial ? 1 : 2, links: 'straight' };
}
