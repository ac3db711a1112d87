import { degree, NEXT, type Network } from '../model/network';
import { FULL_TURN, moved, ORIGIN, QUARTER_TURN, type Point } from './geometry';
import { hopsFrom, indexOfLargest, neighbours } from './graph';
import type { Layout } from './layout';

const LONGEST_STRAIGHT_LINE = 8;

/** Clockwise from the top of the unit circle. */
function onCircle(place: number, places: number): Point {
  return moved(ORIGIN, (place / places) * FULL_TURN - QUARTER_TURN, 1);
}

function placeEach(network: Network, place: (process: number) => Point): Point[] {
  return Array.from({ length: network.size }, (_, process) => place(process));
}

export function ringLayout(network: Network): Layout {
  // A drawn cycle need not visit its processes in the order of their positions.
  const places = new Int32Array(network.size);
  for (let place = 0, process = 0, port = NEXT; place < network.size; place++) {
    places[process] = place;
    const end = network.firstEnd[process] + port;
    process = network.peer[end];
    port = 1 - network.peerPort[end];
  }
  return {
    points: placeEach(network, (process) => onCircle(places[process], network.size)),
    stretch: 1,
    links: 'ring',
  };
}

export function completeLayout(network: Network): Layout {
  return { points: placeEach(network, (process) => onCircle(process, network.size)), stretch: 1, links: 'straight' };
}

export function starLayout(network: Network): Layout {
  const hub = indexOfLargest(Array.from({ length: network.size }, (_, process) => degree(network, process)));
  const points = placeEach(network, (process) =>
    process === hub ? ORIGIN : onCircle(process < hub ? process : process - 1, network.size - 1),
  );
  return { points, stretch: 1, links: 'straight' };
}

/** A long line winds to and fro. */
export function lineLayout(network: Network): Layout {
  let first = 0;
  while (neighbours(network, first).length > 1) first++;
  const places = hopsFrom(network, first);
  const columns = network.size <= LONGEST_STRAIGHT_LINE ? network.size : Math.ceil(Math.sqrt(network.size * 1.5));
  const points = placeEach(network, (process) => {
    const row = Math.floor(places[process] / columns);
    const column = places[process] % columns;
    return { x: row % 2 === 0 ? column : columns - 1 - column, y: row };
  });
  return { points, stretch: 1.3, links: 'straight' };
}

export function gridLayout(network: Network, columns: number, wraps: boolean): Layout {
  const points = placeEach(network, (process) => ({ x: process % columns, y: Math.floor(process / columns) }));
  return { points, stretch: 1.3, links: wraps ? 'torus' : 'straight' };
}

/** A square, a cube and two cubes, at the slants that keep links farthest from the processes that they pass. */
const FIRST_AXES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 0.35, y: -0.4 },
  { x: 1.65, y: 0.4 },
];

/** Each further dimension copies the whole below or beside it, a little askew so that no links merge. */
function axisOf(dimension: number): Point {
  if (dimension < FIRST_AXES.length) return FIRST_AXES[dimension];
  const reach = 2.2 * 2 ** Math.floor((dimension - 3) / 2);
  return dimension % 2 === 1 ? { x: reach, y: reach * 0.1 } : { x: reach * 0.1, y: reach };
}

export function hypercubeLayout(network: Network): Layout {
  const points = placeEach(network, (process) => {
    const point = { x: 0, y: 0 };
    for (let dimension = 0; process >> dimension > 0; dimension++) {
      if (((process >> dimension) & 1) === 0) continue;
      const axis = axisOf(dimension);
      point.x += axis.x;
      point.y += axis.y;
    }
    return point;
  });
  return { points, stretch: 1.3, links: 'straight' };
}
