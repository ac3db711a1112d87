import type { Emphasis } from '../../model/trace-view';
import { kindInk } from '../drawing/colours';
import { cross, dart, line } from '../drawing/shapes';
import { textWidth, type Style, type Surface } from '../drawing/surface';
import { litMessages, RELATION_INKS, type Target } from '../emphasis';
import { bearing, between, distance, moved } from '../geometry';
import { LabelPlaces } from '../message-places';
import { messageText, shortened } from '../narration';
import { timersOf } from '../network/scene';
import { arrowsOf, type Arrow } from './arrows';
import type { SpaceTimeFigure } from './figure';
import { paintLanes, paintSteps, TIMER_LINE } from './paint-lanes';

const SMALL_FONT = 10;
const LONGEST_LABEL = 16;
/** With less area than this for each arrow, labels would hide the arrows. */
const ROOM_FOR_A_LABEL = 3200;
const DIMMED = 0.26;

/** Draws the whole diagram, and returns what can be clicked in it. */
export function paintDiagram(surface: Surface, figure: SpaceTimeFigure, emphasis: Emphasis = {}): Target[] {
  const { top, bottom, left, right } = figure;
  for (const { x, text } of figure.ticks()) {
    surface.draw([line({ x, y: top }, { x, y: bottom + 3 })], { stroke: 'faint', opacity: 0.7 });
    surface.write(text, { x, y: bottom + 11 }, { size: SMALL_FONT, colour: 'muted' });
  }
  const names = paintLanes(surface, figure, emphasis);
  const isLit = litMessages(emphasis) ?? (() => true);
  const arrows = arrowsOf(figure);
  const lit = arrows.filter(({ message }) => isLit(message));
  for (const arrow of arrows) if (!isLit(arrow.message)) paintArrow(surface, figure, arrow, 1, DIMMED);
  for (const arrow of lit) paintArrow(surface, figure, arrow, emphasis.token ? 2.2 : 1.2, arrow.isStub ? 0.55 : 1);
  const steps = paintSteps(surface, figure, emphasis);
  const whole = lit.filter(({ isStub }) => !isStub);
  if (whole.length * ROOM_FOR_A_LABEL <= (right - left) * (bottom - top)) paintLabels(surface, figure, whole, steps);
  paintKey(surface, figure, arrows, emphasis);
  return [
    ...names,
    ...steps,
    ...arrows.map(({ from, to, message }) => ({ at: from, to, reach: 5, pick: { message: message.index } })),
  ];
}

function paintArrow(surface: Surface, figure: SpaceTimeFigure, arrow: Arrow, width: number, opacity: number): void {
  const { message, from, to, end, isStub } = arrow;
  const colour = kindInk(figure.setting.kinds.indexOf(message.kind));
  const angle = bearing(from, to);
  const head = Math.min(5.5 + 1.5 * width, distance(from, to) / 2);
  const tip = { ...moved(to, angle, end === 'arrives' && !isStub ? -3 : 0), angle };
  const shaft = [line(from, end === 'arrives' ? moved(tip, angle, -head / 2) : to)];
  surface.draw(shaft, { stroke: colour, width, opacity, dash: end === 'dropped' ? 3 : undefined });
  if (end === 'arrives') surface.draw([dart(tip, head)], { fill: colour, opacity });
  if (end === 'dropped') surface.draw(cross(to, 2.8), { stroke: 'bad', width: 1.5, opacity });
}

/** A label stands on its own arrow, where it covers no step and no other label. The key names a bare kind. */
function paintLabels(surface: Surface, figure: SpaceTimeFigure, arrows: Arrow[], steps: Target[]): void {
  const places = new LabelPlaces(figure.size, 0);
  for (const { at } of steps) places.reserve({ ...at, width: 14, height: 14 });
  for (const { message, from, to } of arrows) {
    if (Object.keys(message.fields).length === 0) continue;
    const text = shortened(messageText(message), LONGEST_LABEL);
    const size = { width: textWidth(text, SMALL_FONT) + 4, height: SMALL_FONT + 2 };
    if (Math.abs(to.x - from.x) < size.width + 12 && Math.abs(to.y - from.y) < size.height + 20) continue;
    for (const share of [0.5, 0.35, 0.65]) {
      const box = places.claim({ x: between(from.x, to.x, share), y: between(from.y, to.y, share), angle: 0 }, size);
      if (!box) continue;
      surface.draw([{ kind: 'box', box, rounding: 3 }], { fill: 'paper', opacity: 0.88 });
      surface.write(text, box, {
        size: SMALL_FONT,
        face: 'code',
        colour: kindInk(figure.setting.kinds.indexOf(message.kind)),
      });
      break;
    }
  }
}

function paintKey(
  surface: Surface,
  { setting, left, right }: SpaceTimeFigure,
  arrows: Arrow[],
  { cone }: Emphasis,
): void {
  const seen = new Set(arrows.map(({ message }) => message.kind));
  const entries: [string, Style][] = [];
  if (cone)
    for (const [name, stroke] of Object.entries(RELATION_INKS))
      entries.push([name, { stroke, width: 9, opacity: 0.3 }]);
  setting.kinds.forEach((kind, index) => seen.has(kind) && entries.push([kind, { stroke: kindInk(index), width: 2 }]));
  if (timersOf(setting).length > 0) entries.push(['timer', TIMER_LINE]);
  let x = left;
  for (const [name, style] of entries) {
    const next = x + 32 + textWidth(name, SMALL_FONT);
    if (next - 14 > right) return;
    surface.draw([line({ x, y: 8 }, { x: x + 11, y: 8 })], style);
    surface.write(name, { x: x + 18, y: 8 }, { size: SMALL_FONT, colour: 'muted', anchor: 'start' });
    x = next;
  }
}
