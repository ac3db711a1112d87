/** As on a screen: y grows downwards, and angles turn clockwise from the x axis. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Given by its centre. */
export interface Box extends Point, Size {}

/** A place on a route, and the direction of travel there. */
export interface Pose extends Point {
  angle: number;
}

export type Segment =
  | { kind: 'line'; from: Point; to: Point }
  | { kind: 'arc'; centre: Point; radius: number; start: number; sweep: number };

/** The way from one process to another. Its segments need not touch: a torus's link leaves one side to enter the other. */
export type Route = readonly Segment[];

export const FULL_TURN = 2 * Math.PI;
export const QUARTER_TURN = Math.PI / 2;
export const ORIGIN: Point = { x: 0, y: 0 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function between(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function moved(point: Point, angle: number, length: number): Point {
  return { x: point.x + Math.cos(angle) * length, y: point.y + Math.sin(angle) * length };
}

/** How far it is from the centre of a box to its edge, in this direction. */
export function toEdge({ width, height }: Size, angle: number): number {
  return Math.min(width / Math.abs(Math.cos(angle)), height / Math.abs(Math.sin(angle))) / 2;
}

export function routeLength(route: Route): number {
  return route.reduce((sum, segment) => sum + segmentLength(segment), 0);
}

/** Where one stands after `travelled` along the route. */
export function poseAt(route: Route, travelled: number): Pose {
  let index = 0;
  while (index < route.length - 1 && travelled > segmentLength(route[index]))
    travelled -= segmentLength(route[index++]);
  const segment = route[index];
  if (segment.kind === 'line') {
    const angle = bearing(segment.from, segment.to);
    return { ...moved(segment.from, angle, travelled), angle };
  }
  const turning = Math.sign(segment.sweep);
  const around = segment.start + (turning * travelled) / segment.radius;
  return { ...moved(segment.centre, around, segment.radius), angle: around + turning * QUARTER_TURN };
}

function segmentLength(segment: Segment): number {
  return segment.kind === 'line' ? distance(segment.from, segment.to) : Math.abs(segment.sweep) * segment.radius;
}
