import type { Coordinates, Network } from '../model/network';
import type { Point } from './geometry';
import { neighbours } from './graph';
import type { Layout } from './layout';

/** With fewer of the processes placed, the rest would be guesswork. */
const LEAST_PLACED = 0.75;
/** The golden angle, which spreads any number of points evenly round a centre. */
const TURN = Math.PI * (3 - Math.sqrt(5));

/** The processes where their file puts them. Nothing where it places too few, or all at one spot. */
export function mapLayout(network: Network, { x, y, geographic }: Coordinates): Layout | undefined {
  const given = Array.from({ length: network.size }, (_, process) =>
    Number.isFinite(x[process] + y[process]) ? { x: x[process], y: -y[process] } : undefined,
  );
  const placed = given.filter((point) => point !== undefined);
  if (placed.length < LEAST_PLACED * network.size) return undefined;
  const middle = centreOf(placed);
  // A degree of longitude shrinks away from the equator.
  const squeeze = geographic ? Math.cos((middle.y * Math.PI) / 180) : 1;
  const spread = Math.sqrt(
    placed.reduce((sum, point) => sum + (point.x - middle.x) ** 2 + (point.y - middle.y) ** 2, 0) / placed.length,
  );
  if (!(spread > 0 && spread < Infinity)) return undefined;

  const step = spread / Math.sqrt(network.size) / 2;
  const crowds = new Map<string, number>();
  const points = given.map((point, process): Point => {
    const near = Array.from(point ? [] : neighbours(network, process), (other) => given[other]).filter(
      (other) => other !== undefined,
    );
    const spot = point ?? (near.length > 0 ? centreOf(near) : middle);
    const before = crowds.get(`${spot.x} ${spot.y}`) ?? (point ? 0 : 1);
    crowds.set(`${spot.x} ${spot.y}`, before + 1);
    const away = step * Math.sqrt(before);
    return { x: spot.x * squeeze + away * Math.cos(before * TURN), y: spot.y + away * Math.sin(before * TURN) };
  });
  return { points, stretch: geographic ? 1.3 : 1, links: 'straight' };
}

function centreOf(points: Point[]): Point {
  const mean = (axis: 'x' | 'y'): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}
