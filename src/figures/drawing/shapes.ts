import { moved, poseAt, routeLength, type Point, type Pose, type Route } from '../geometry';
import type { Shape } from './surface';

export function line(from: Point, to: Point): Shape {
  return { kind: 'line', from, to };
}

export function circle(centre: Point, radius: number): Shape {
  return { kind: 'circle', centre, radius };
}

export function square({ x, y }: Point, half: number, rounding = 0): Shape {
  return { kind: 'box', box: { x, y, width: 2 * half, height: 2 * half }, rounding };
}

export function cross({ x, y }: Point, half: number): Shape[] {
  return [-half, half].map((side) => line({ x: x - side, y: y - half }, { x: x + side, y: y + half }));
}

/** Its corners go round from the top, and take their distances from `radii` in turn. */
export function star(centre: Point, corners: number, radii: number[]): Shape {
  const cornerAt = (index: number) =>
    moved(centre, ((2 * index) / corners - 0.5) * Math.PI, radii[index % radii.length]);
  return { kind: 'polygon', corners: Array.from({ length: corners }, (_, index) => cornerAt(index)) };
}

/** A dart with its point at the pose. */
export function dart(tip: Pose, length: number): Shape {
  const back = (turn: number, share: number) => moved(tip, tip.angle + turn, -share * length);
  return { kind: 'polygon', corners: [tip, back(0.45, 1.1), back(0, 0.78), back(-0.45, 1.1)] };
}

/** At the rim of the process where the route ends. */
export function arrowhead(route: Route, radius: number, length: number): Shape {
  const end = routeLength(route) - radius;
  // On a curve the dart lies along the part that it covers, not along the tangent at its point.
  return dart({ ...poseAt(route, end), angle: poseAt(route, end - length / 2).angle }, length);
}
