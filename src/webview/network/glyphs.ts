import { clamp, FULL_TURN, moved, QUARTER_TURN, type Point } from '../../figures/geometry';
import type { Status } from '../../model/process';
import type { Ink, Palette } from './palette';
import type { Pen } from './pen';

interface Glyph {
  outline(pen: Pen, centre: Point, radius: number): void;
  fill: Ink;
  stroke: Ink;
  text: Ink;
  /** The width of the stroke, against the usual. */
  weight: number;
  dashed?: boolean;
}

function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.arc(x, y, radius, 0, FULL_TURN);
}

function square(pen: Pen, { x, y }: Point, radius: number): void {
  const half = radius * 0.86;
  pen.roundRect(x - half, y - half, 2 * half, 2 * half, radius * 0.25);
}

const ROSETTE_CORNERS = 20;

function rosette(pen: Pen, centre: Point, radius: number): void {
  for (let corner = 0; corner < ROSETTE_CORNERS; corner++) {
    const { x, y } = moved(
      centre,
      (corner / ROSETTE_CORNERS) * FULL_TURN - QUARTER_TURN,
      radius * (corner % 2 ? 1 : 1.26),
    );
    pen.lineTo(x, y);
  }
  pen.closePath();
}

function struckCircle(pen: Pen, { x, y }: Point, radius: number): void {
  circle(pen, { x, y }, radius);
  for (const side of [-radius, radius]) {
    pen.moveTo(x - side, y - radius);
    pen.lineTo(x + side, y + radius);
  }
}

/** Each status has a shape of its own, so that none depends on colour. Later ones are drawn over earlier ones. */
export const GLYPHS: Record<Status, Glyph> = {
  lost: { outline: square, fill: 'faint', stroke: 'wire', text: 'muted', weight: 0.5 },
  asleep: { outline: circle, fill: 'paper', stroke: 'muted', text: 'muted', weight: 0.7, dashed: true },
  dead: { outline: struckCircle, fill: 'paper', stroke: 'bad', text: 'muted', weight: 0.7 },
  candidate: { outline: circle, fill: 'paper', stroke: 'ink', text: 'ink', weight: 1.1 },
  leader: { outline: rosette, fill: 'leader', stroke: 'on-leader', text: 'on-leader', weight: 0.5 },
};

/** Below this radius an outline cannot be seen, and a process is a plain dot. */
export const SMALLEST_OUTLINED = 3;

export function paintGlyph(
  pen: Pen,
  palette: Palette,
  status: Status,
  centre: Point,
  radius: number,
  tint?: string,
): void {
  const { outline, fill, stroke, weight, dashed } = GLYPHS[status];
  if (radius < SMALLEST_OUTLINED) {
    const half = status === 'candidate' ? Math.max(radius, 1.8) : radius * 0.8;
    pen.fillStyle = tint ?? palette[status === 'asleep' ? 'wire' : stroke];
    pen.fillRect(centre.x - half, centre.y - half, 2 * half, 2 * half);
    return;
  }
  pen.beginPath();
  outline(pen, centre, radius);
  pen.fillStyle = palette[fill];
  pen.fill();
  if (tint && status !== 'leader') {
    pen.globalAlpha = radius < 10 ? 0.8 : 0.55;
    pen.fillStyle = tint;
    pen.fill();
    pen.globalAlpha = 1;
  }
  pen.strokeStyle = palette[stroke];
  pen.lineWidth = weight * clamp(radius / 7, 1, 2);
  if (dashed) pen.setLineDash([(radius * FULL_TURN) / 24]);
  pen.stroke();
  if (dashed) pen.setLineDash([]);
}
