import type { Status } from '../../model/process';
import type { Colour, Ink } from '../drawing/colours';
import { circle, cross, square, star } from '../drawing/shapes';
import type { Shape, Surface } from '../drawing/surface';
import { clamp, FULL_TURN, moved, QUARTER_TURN, type Point } from '../geometry';

/** An algorithm's helper has no status. */
export type Role = Status | 'helper';

interface Glyph {
  outline(centre: Point, radius: number): Shape;
  fill: Ink;
  stroke: Ink;
  text: Ink;
  /** The width of the stroke, against the usual. */
  weight: number;
  dashed?: boolean;
}

const tile = (centre: Point, radius: number) => square(centre, radius * 0.86, radius * 0.25);
const rosette = (centre: Point, radius: number) => star(centre, 20, [radius * 1.26, radius]);
const hexagon = (centre: Point, radius: number) => star(centre, 6, [radius * 1.15]);

/** Each role has a shape of its own, so that none depends on colour. Later ones are drawn over earlier ones. */
export const GLYPHS: Record<Role, Glyph> = {
  lost: { outline: tile, fill: 'faint', stroke: 'wire', text: 'muted', weight: 0.5 },
  asleep: { outline: circle, fill: 'paper', stroke: 'muted', text: 'muted', weight: 0.7, dashed: true },
  dead: { outline: circle, fill: 'paper', stroke: 'bad', text: 'ink', weight: 0.7 },
  helper: { outline: hexagon, fill: 'paper', stroke: 'accent', text: 'accent', weight: 1 },
  candidate: { outline: circle, fill: 'paper', stroke: 'ink', text: 'ink', weight: 1.1 },
  leader: { outline: rosette, fill: 'leader', stroke: 'on-leader', text: 'on-leader', weight: 0.5 },
};

/** Below this radius an outline cannot be seen, and a process is a plain dot. */
export const SMALLEST_OUTLINED = 3;

export function paintGlyph(surface: Surface, role: Role, centre: Point, radius: number, tint?: Colour): void {
  const { outline, fill, stroke, weight, dashed } = GLYPHS[role];
  if (radius < SMALLEST_OUTLINED) {
    const half = role === 'candidate' || role === 'dead' ? Math.max(radius, 1.8) : radius * 0.8;
    return surface.draw([square(centre, half)], { fill: tint ?? (role === 'asleep' ? 'wire' : stroke) });
  }
  const shape = [outline(centre, radius)];
  const width = weight * clamp(radius / 7, 1, 2);
  surface.draw(shape, { fill, stroke, width, dash: dashed ? (radius * FULL_TURN) / 24 : undefined });
  if (role === 'dead') surface.draw(cross(centre, radius * 0.95), { stroke, width: width * 1.5, opacity: 0.6 });
  if (tint) surface.draw([outline(centre, radius - width / 2)], { fill: tint, opacity: radius < 10 ? 0.8 : 0.55 });
}

/** A dial that empties as `left` falls from 1 to 0. */
export function paintTimer(surface: Surface, centre: Point, radius: number, left: number): void {
  const rim = (index: number) => moved(centre, -QUARTER_TURN - (index / 16) * left * FULL_TURN, radius);
  surface.draw([circle(centre, radius)], { fill: 'paper', stroke: 'accent', width: 1.2 });
  const corners = [centre, ...Array.from({ length: 17 }, (_, index) => rim(index))];
  surface.draw([{ kind: 'polygon', corners }], { fill: 'accent' });
}
