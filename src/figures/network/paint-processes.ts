import { degree } from '../../model/network';
import { LEADER, STATUSES, type Value } from '../../model/process';
import { STATUS_VARIABLE } from '../../model/trace/trace';
import { isHelper, isOwnStep } from '../../model/trace/view/view';
import { kindInk, tintOf } from '../drawing/colours';
import { arrowhead, circle } from '../drawing/shapes';
import { textWidth, type Surface } from '../drawing/surface';
import { RELATION_INKS } from '../emphasis';
import { clamp, moved, toEdge } from '../geometry';
import { hopOf } from '../graph';
import { briefValue, markOf, shortened } from '../narration';
import { GLYPHS, paintGlyph, SMALLEST_OUTLINED, type Role } from './glyphs';
import { paintLabels } from './paint-labels';
import { displayed, type Scene } from './scene';

const SMALLEST_FONT = 8;
const BADGE_FONT = 11;
/** In however large a network, a few leaders are drawn large enough to read. */
const LEADER_RADIUS = 13;
const MOST_ENLARGED_LEADERS = 8;

/** A ring has room outside it. Elsewhere, among short links, one could not tell whose badge is whose. Labels take their place. */
export function showsBadges({ figure, outline }: Scene): boolean {
  return (
    outline.labels === undefined &&
    figure.radius >= 10 &&
    (figure.linkLength >= 60 || outline.network.shape.kind === 'ring')
  );
}

export function showsArrows({ figure }: Scene): boolean {
  return figure.radius >= SMALLEST_OUTLINED;
}

/** The layer that changes with each step. `culprits` are the processes that a violation names. */
export function paintProcesses(surface: Surface, scene: Scene, culprits: number[]): void {
  const { figure, outline, frame } = scene;
  const hinted = (hint: 'badge' | 'arrow' | 'colour'): Value[] => frame.values[displayed(outline, hint)] ?? [];
  const statuses = frame.values[STATUS_VARIABLE];
  const enlargesLeaders = statuses.filter((status) => status === LEADER).length <= MOST_ENLARGED_LEADERS;
  const radiusOf = (process: number) =>
    statuses[process] === LEADER && enlargesLeaders ? Math.max(figure.radius, LEADER_RADIUS) : figure.radius;
  const halo = (process: number) => [circle(figure.points[process], Math.max(radiusOf(process) * 1.3 + 4, 8))];

  const { cone, token = [], process: chosen } = scene.emphasis;
  if (token.length > 0) {
    const colour = kindInk(outline.kinds.indexOf(token[0].kind));
    surface.draw(
      token.flatMap((hop) => figure.route(hop)),
      { stroke: colour, width: clamp(figure.radius / 2, 3, 8), opacity: 0.35 },
    );
  }
  if (cone) {
    const heardOf = cone.past.flatMap((step, process) =>
      step >= 0 && figure.radius >= SMALLEST_OUTLINED ? halo(process) : [],
    );
    surface.draw(heardOf, { fill: RELATION_INKS.past, opacity: 0.16 });
  }
  if (chosen !== undefined) surface.draw(halo(chosen), { stroke: 'accent', width: 2 });
  if (showsArrows(scene)) hinted('arrow').forEach((port, process) => paintArrow(surface, scene, process, port));
  if (frame.step && isOwnStep(frame.step.cause)) {
    surface.draw(halo(frame.step.process), { fill: frame.step.cause === 'crash' ? 'bad' : 'accent', opacity: 0.35 });
  }

  const colours = hinted('colour');
  const longest = String(
    outline.ids.reduce((most, id, process) => (isHelper(outline, process) ? most : Math.max(most, id)), 0),
  );
  const roles = statuses.map((status, process): Role =>
    isHelper(outline, process) ? 'helper' : STATUSES[Number(status)],
  );
  for (const role of Object.keys(GLYPHS) as Role[]) {
    roles.forEach((held, process) => {
      if (held !== role || !figure.shows(figure.points[process])) return;
      const radius = radiusOf(process);
      const tint = role === 'leader' || role === 'dead' ? undefined : tintOf(colours[process]);
      paintGlyph(surface, role, figure.points[process], radius, tint);
      if (radius < SMALLEST_FONT) return;
      const name = markOf(outline, process);
      const size = Math.min(radius, 15, (1.57 * radius) / textWidth(role === 'leader' ? name : longest, 1));
      if (size < SMALLEST_FONT) return;
      const face = role === 'lost' || role === 'asleep' ? undefined : 'bold';
      surface.write(name, figure.points[process], { size, face, colour: tint ? 'ink' : GLYPHS[role].text });
    });
  }

  for (const process of culprits) surface.draw(halo(process), { stroke: 'bad', width: 2 });
  paintLabels(surface, scene);
  if (showsBadges(scene)) hinted('badge').forEach((value, process) => paintBadge(surface, scene, process, value));
}

function paintArrow(surface: Surface, { figure, outline: { network } }: Scene, process: number, port: Value): void {
  if (typeof port !== 'number' || !Number.isInteger(port) || port < 0 || port >= degree(network, process)) return;
  const route = figure.route(hopOf(network, process, port));
  surface.draw(route, { stroke: 'muted', width: clamp(figure.radius / 7, 1, 2.2) });
  surface.draw([arrowhead(route, figure.radius, clamp(figure.radius * 0.7, 4, 12))], { fill: 'muted' });
}

function paintBadge(surface: Surface, { figure }: Scene, process: number, value: Value): void {
  if (value === null || !figure.shows(figure.points[process])) return;
  const text = shortened(briefValue(value), 10);
  const half = textWidth(text, BADGE_FONT) / 2;
  const side = figure.clearSide(process);
  const reach = figure.radius * 1.25 + 5 + toEdge({ width: 2 * half, height: BADGE_FONT }, side);
  const { x, y } = moved(figure.points[process], side, reach);
  const at = { x: clamp(x, half, figure.size.width - half), y };
  surface.write(text, at, { size: BADGE_FONT, face: 'italic', colour: 'ink' });
}
