import { degree, type Network } from '../model/network';
import {
  bearing,
  clamp,
  distance,
  FULL_TURN,
  moved,
  ORIGIN,
  poseAt,
  QUARTER_TURN,
  routeLength,
  type Point,
  type Route,
  type Size,
} from './geometry';
import { hopOf, linksOf, type Hop } from './graph';
import type { Layout } from './layout';
import { UNZOOMED, type Zoom } from './zoom';

const LARGEST_RADIUS = 19;
const SMALLEST_RADIUS = 1.2;
/** A small network in a large view stops growing at this many pixels for each root of its size. */
const LARGEST_EXTENT = 190;
/** How far a torus's wrapping links stick out, in rows or columns. */
const STUB = 0.7;
const LINKS_TO_MEASURE = 500;

/** What lies this far outside the view may still reach into it. */
const FRINGE = 30;

/** A layout fitted to a view, in pixels. */
export class NetworkFigure {
  /** By position. */
  readonly points: Point[];
  /** Of a process: as large as its neighbours and its links leave room for. */
  readonly radius: number;
  /** The length of a typical link. */
  readonly linkLength: number;
  private readonly project: (point: Point) => Point;

  constructor(
    private readonly network: Network,
    private readonly layout: Layout,
    readonly size: Size,
    zoom = UNZOOMED,
  ) {
    this.project = projection(layout, size, zoom);
    this.points = layout.points.map(this.project);
    const lengths = linksOf(network, LINKS_TO_MEASURE).map((link) => routeLength(this.route(link)));
    this.linkLength = quantile(lengths, 0.5);
    const room = Math.min(0.45 * quantile(nearestDistances(this.points), 0.1), 0.27 * this.linkLength);
    this.radius = clamp(room, SMALLEST_RADIUS, LARGEST_RADIUS);
  }

  shows({ x, y }: Point): boolean {
    return x > -FRINGE && y > -FRINGE && x < this.size.width + FRINGE && y < this.size.height + FRINGE;
  }

  /** From centre to centre. */
  route(hop: Hop): Route {
    if (this.layout.links === 'ring') return this.aroundRing(hop);
    const [from, to] = [this.layout.points[hop.from], this.layout.points[hop.to]];
    if (this.layout.links === 'torus' && distance(from, to) > 1) {
      const inwards = bearing(from, to);
      return [
        { kind: 'line', from: this.points[hop.from], to: this.project(moved(from, inwards, -STUB)) },
        { kind: 'line', from: this.project(moved(to, inwards, STUB)), to: this.points[hop.to] },
      ];
    }
    return [{ kind: 'line', from: this.points[hop.from], to: this.points[hop.to] }];
  }

  /** The direction from a process that is farthest from its links: where a note can stand. */
  clearSide(process: number): number {
    if (this.layout.links === 'ring') return bearing(ORIGIN, this.layout.points[process]);
    const angles = Array.from(
      { length: degree(this.network, process) },
      (_, port) => poseAt(this.route(hopOf(this.network, process, port)), 0).angle,
    ).sort((one, other) => one - other);
    let widest = { middle: -QUARTER_TURN, width: 0 };
    angles.forEach((angle, index) => {
      const width = (angles[index + 1] ?? angles[0] + FULL_TURN) - angle;
      // The margin keeps rounding from choosing differently among the equal gaps of a grid.
      if (width > widest.width + 1e-6) widest = { middle: angle + width / 2, width };
    });
    return widest.middle;
  }

  private aroundRing({ from, fromPort, to, toPort }: Hop): Route {
    const { points } = this.layout;
    const start = bearing(ORIGIN, points[from]);
    // In a ring of one or two, both ways round lead to the same process, and only the ports tell them apart.
    const clockwise =
      points.length > 2 ? Math.sin(bearing(ORIGIN, points[to]) - start) > 0 : (toPort - fromPort || to - from) > 0;
    const centre = this.project(ORIGIN);
    const sweep = ((clockwise ? 1 : -1) * FULL_TURN) / points.length;
    return [{ kind: 'arc', centre, radius: distance(centre, this.points[from]), start, sweep }];
  }
}

function projection({ points, links, stretch }: Layout, view: Size, zoom: Zoom): (point: Point) => Point {
  const margin = points.length <= 100 ? 38 : 22;
  const largest = LARGEST_EXTENT * Math.sqrt(points.length);
  const fit = (axis: 'x' | 'y', pixels: number) => {
    const values = links === 'ring' ? [-1, 1] : points.map((point) => point[axis]);
    const low = values.reduce((least, value) => Math.min(least, value));
    const high = values.reduce((most, value) => Math.max(most, value));
    // A torus's stubs may reach into the margin, which is there for the notes beside the processes.
    const extent = high - low + (links === 'torus' ? 2 * STUB : 0);
    const room = clamp(pixels - (links === 'torus' ? margin / 2 : 2 * margin), 1, largest);
    return { middle: (low + high) / 2, scale: room / Math.max(extent, 1e-6) };
  };
  const [across, down] = [fit('x', view.width), fit('y', view.height)];
  const scaleX = Math.min(across.scale, down.scale * stretch);
  const scaleY = Math.min(down.scale, across.scale * stretch);
  return ({ x, y }) => ({
    x: view.width / 2 + zoom.x + (x - across.middle) * scaleX * zoom.scale,
    y: view.height / 2 + zoom.y + (y - down.middle) * scaleY * zoom.scale,
  });
}

/** For each point, in no particular order, how near the next one is. */
function nearestDistances(points: Point[]): number[] {
  const sorted = points.toSorted((one, other) => one.x - other.x);
  return sorted.map((point, index) => {
    let nearest = Infinity;
    for (const direction of [-1, 1]) {
      for (
        let other = index + direction;
        sorted[other] && Math.abs(sorted[other].x - point.x) < nearest;
        other += direction
      ) {
        nearest = Math.min(nearest, distance(point, sorted[other]));
      }
    }
    return nearest;
  });
}

/** Infinite where there are no values. */
function quantile(values: number[], fraction: number): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * fraction)] ?? Infinity;
}
