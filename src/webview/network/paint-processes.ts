import { clamp, FULL_TURN, moved, toEdge } from '../../figures/geometry';
import { hopOf } from '../../figures/graph';
import { degree } from '../../model/network';
import { LEADER, STATUSES, type Status, type Value } from '../../model/process';
import { STATUS_VARIABLE } from '../../model/trace';
import { formatValue } from '../../model/wording';
import { displayed } from '../trace/frame';
import { GLYPHS, paintGlyph, SMALLEST_OUTLINED } from './glyphs';
import { tintOf } from './palette';
import { fillArrowhead, fillCentredText, shortened, strokeRoute, type Pen } from './pen';
import type { Scene } from './scene';

const SMALLEST_FONT = 8;
const BADGE_FONT = 11;
/** In however large a network, a few leaders are drawn large enough to read. */
const LEADER_RADIUS = 13;
const MOST_ENLARGED_LEADERS = 8;
/** The width of a digit, against the size of its font. */
const DIGIT_WIDTH = 0.64;

/** A ring has room outside it. Elsewhere, among short links, one could not tell whose badge is whose. */
export function showsBadges({ figure, outline }: Scene): boolean {
  return figure.radius >= 10 && (figure.linkLength >= 60 || outline.network.shape.kind === 'ring');
}

export function showsArrows({ figure }: Scene): boolean {
  return figure.radius >= SMALLEST_OUTLINED;
}

/** The layer that changes with each step. `culprits` are the processes that a violation names. */
export function paintProcesses(pen: Pen, scene: Scene, culprits: number[]): void {
  const { palette, figure, outline, frame } = scene;
  const hinted = (hint: 'badge' | 'arrow' | 'colour'): Value[] => frame.values[displayed(outline, hint)] ?? [];
  const statuses = frame.values[STATUS_VARIABLE];
  const enlargesLeaders = statuses.filter((status) => status === LEADER).length <= MOST_ENLARGED_LEADERS;
  const radiusOf = (process: number) =>
    statuses[process] === LEADER && enlargesLeaders ? Math.max(figure.radius, LEADER_RADIUS) : figure.radius;
  const halo = (process: number) => {
    const { x, y } = figure.points[process];
    pen.beginPath();
    pen.arc(x, y, Math.max(radiusOf(process) * 1.3 + 4, 8), 0, FULL_TURN);
  };

  if (showsArrows(scene)) hinted('arrow').forEach((port, process) => paintArrow(pen, scene, process, port));
  if (frame.step) {
    halo(frame.step.process);
    Object.assign(pen, { fillStyle: palette.accent, globalAlpha: 0.35 }).fill();
    pen.globalAlpha = 1;
  }

  const colours = hinted('colour');
  const digits = outline.ids.reduce((most, id) => Math.max(most, String(id).length), 1);
  for (const status of Object.keys(GLYPHS) as Status[]) {
    const code = STATUSES.indexOf(status);
    statuses.forEach((held, process) => {
      if (held !== code) return;
      const radius = radiusOf(process);
      const tint = tintOf(colours[process]);
      paintGlyph(pen, palette, status, figure.points[process], radius, tint);
      if (radius < SMALLEST_FONT) return;
      const id = String(outline.ids[process]);
      const fontSize = Math.min(
        radius,
        15,
        (1.65 * radius) / (DIGIT_WIDTH * (status === 'leader' ? id.length : digits)),
      );
      if (fontSize < SMALLEST_FONT) return;
      pen.font = `${status === 'lost' || status === 'asleep' ? 400 : 600} ${fontSize}px ${palette.font}`;
      pen.fillStyle = palette[tint && status !== 'leader' ? 'ink' : GLYPHS[status].text];
      fillCentredText(pen, id, figure.points[process], fontSize);
    });
  }

  for (const process of culprits) {
    halo(process);
    Object.assign(pen, { strokeStyle: palette.bad, lineWidth: 2 }).stroke();
  }
  if (showsBadges(scene)) hinted('badge').forEach((value, process) => paintBadge(pen, scene, process, value));
}

function paintArrow(pen: Pen, { palette, figure, outline: { network } }: Scene, process: number, port: Value): void {
  if (typeof port !== 'number' || !Number.isInteger(port) || port < 0 || port >= degree(network, process)) return;
  const route = figure.route(hopOf(network, process, port));
  pen.strokeStyle = pen.fillStyle = palette.muted;
  pen.lineWidth = clamp(figure.radius / 7, 1, 2.2);
  strokeRoute(pen, route);
  fillArrowhead(pen, route, figure.radius, clamp(figure.radius * 0.7, 4, 12));
}

function paintBadge(pen: Pen, { palette, figure }: Scene, process: number, value: Value): void {
  if (value === null) return;
  const text = shortened(formatValue(value), 10);
  pen.font = `italic ${BADGE_FONT}px ${palette.font}`;
  const half = pen.measureText(text).width / 2;
  const side = figure.clearSide(process);
  const reach = figure.radius * 1.25 + 5 + toEdge({ width: 2 * half, height: BADGE_FONT }, side);
  const { x, y } = moved(figure.points[process], side, reach);
  pen.fillStyle = palette.ink;
  fillCentredText(pen, text, { x: clamp(x, half, figure.size.width - half), y }, BADGE_FONT);
}
