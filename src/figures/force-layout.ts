import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Network } from '../model/network';
import { clamp, moved, type Point } from './geometry';
import { hopsFrom, hopsFromExtremes, indexOfLargest, linksOf } from './graph';
import type { Layout } from './layout';

const LINK_LENGTH = 40;
const MOST_SPACED = 300;
const MOST_SPRINGS = 30_000;
/** Ticks times processes: a large network gets fewer ticks. */
const EFFORT = 100_000;
const FINAL_HEAT = 0.005;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Yields the fraction done after each tick. It is repeatable, since d3 draws from a generator with a fixed seed. */
export function* forceLayout(network: Network): Generator<number, Layout> {
  const points = sketch(network);
  const springs = linksOf(network, MOST_SPRINGS).map(({ from, to }) => ({ source: from, target: to }));
  const ticks = clamp(Math.round(EFFORT / network.size), 20, 300);
  // A simulation starts a timer of its own unless it is stopped.
  const simulation = forceSimulation(points)
    .stop()
    .alphaDecay(1 - FINAL_HEAT ** (1 / ticks))
    .force('springs', forceLink(springs).distance(LINK_LENGTH))
    .force('charge', forceManyBody().strength(-150).theta(1.2))
    // Without a pull to the middle, the parts of a disconnected network drift out of sight of each other.
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.06));
  // Even spacing lets processes be drawn larger, which matters only where they are few enough to read.
  if (network.size <= MOST_SPACED) simulation.force('spacing', forceCollide(LINK_LENGTH * 0.65));
  for (let tick = 0; tick < ticks; tick++) {
    yield tick / ticks;
    simulation.tick();
  }
  return { points: points.map(({ x, y }) => ({ x, y })), stretch: 1.4, links: 'straight' };
}

/** Places each process by its distances from four far-flung ones: a start that is already mostly untangled. */
function sketch(network: Network): Point[] {
  const [east, west] = hopsFromExtremes(network);
  const north = hopsFrom(network, indexOfLargest(east.map((hops, process) => Math.min(hops, west[process]))));
  const south = hopsFrom(
    network,
    indexOfLargest(north.map((hops, process) => Math.min(hops, east[process], west[process]))),
  );
  return Array.from({ length: network.size }, (_, process) => {
    const x = ((west[process] - east[process]) * LINK_LENGTH) / 2;
    const y = ((north[process] - south[process]) * LINK_LENGTH) / 2;
    // A sunflower's spiral parts the processes that are equally far from all four.
    return moved({ x, y }, process * GOLDEN_ANGLE, LINK_LENGTH * Math.sqrt((process + 1) / network.size));
  });
}
