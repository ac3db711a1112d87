import type { Emphasis, MessageView } from '../../model/trace/view/view';
import { kindInk } from '../drawing/colours';
import { cross, dart, line } from '../drawing/shapes';
import { textWidth, type Surface } from '../drawing/surface';
import { litMessages, type Target } from '../emphasis';
import { bearing, between, distance, moved } from '../geometry';
import { LabelPlaces } from '../message-places';
import { messageText, shortened } from '../narration';
import { arrowsOf, type Arrow } from './arrows';
import { SMALL_FONT, type SpaceTimeFigure } from './figure';
import { paintKey, styleOfKind } from './paint-key';
import { paintLanes, paintSteps } from './paint-lanes';

const LONGEST_LABEL = 16;
/** What a label says, by the area that each arrow must have for it. With less, labels would hide the arrows. */
const LABELS = [
  { room: 3200, textOf: messageText, shares: [0.5, 0.35, 0.65] },
  { room: 1400, textOf: tokenOf, shares: [0.3, 0.7] },
];
const DIMMED = 0.26;

/** Draws the whole diagram, and returns what can be clicked in it. */
export function paintDiagram(surface: Surface, figure: SpaceTimeFigure, emphasis: Emphasis = {}): Target[] {
  const { top, bottom } = figure;
  for (const [index, { x, text }] of figure.ticks().entries()) {
    surface.draw([line({ x, y: top }, { x, y: bottom + 3 })], { stroke: 'faint', opacity: 0.7 });
    const label = index === 0 ? `time ${text}` : text;
    surface.write(
      label,
      { x: Math.max(x, textWidth(label, SMALL_FONT) / 2), y: bottom + 11 },
      { size: SMALL_FONT, colour: 'muted' },
    );
  }
  const names = paintLanes(surface, figure, emphasis);
  const isLit = litMessages(emphasis) ?? (() => true);
  const arrows = arrowsOf(figure);
  const lit = arrows.filter(({ message }) => isLit(message));
  for (const arrow of arrows) if (!isLit(arrow.message)) paintArrow(surface, figure, arrow, 1, DIMMED);
  for (const arrow of lit) paintArrow(surface, figure, arrow, emphasis.token ? 2.2 : 1.2, arrow.isStub ? 0.55 : 1);
  const steps = paintSteps(surface, figure, emphasis);
  paintLabels(
    surface,
    figure,
    lit.filter(({ isStub }) => !isStub),
    steps,
  );
  paintKey(surface, figure, arrows, emphasis);
  return [
    ...names,
    ...steps,
    ...arrows.map(({ from, to, message }) => ({ at: from, to, reach: 5, pick: { message: message.index } })),
  ];
}

/** The number that it carries first, which is mostly an ID. */
function tokenOf({ fields }: MessageView): string {
  const [first] = Object.values(fields);
  return Number.isInteger(first) ? String(first) : '';
}

function paintArrow(surface: Surface, figure: SpaceTimeFigure, arrow: Arrow, width: number, opacity: number): void {
  const { message, from, to, end, isStub } = arrow;
  const style = styleOfKind(surface, figure.setting.kinds.indexOf(message.kind));
  const angle = bearing(from, to);
  const head = Math.min(5.5 + 1.5 * width, distance(from, to) / 2);
  const tip = { ...moved(to, angle, end === 'arrives' && !isStub ? -3 : 0), angle };
  const shaft = [line(from, end === 'arrives' ? moved(tip, angle, -head / 2) : to)];
  surface.draw(shaft, { ...(end === 'dropped' && { dash: 3 }), ...style, width, opacity });
  if (end === 'arrives') surface.draw([dart(tip, head)], { fill: style.stroke, opacity });
  if (end === 'dropped') surface.draw(cross(to, 2.8), { stroke: 'bad', width: 1.5, opacity });
}

/** A label stands on its own arrow, where it covers no step and no other label. The key names a bare kind. */
function paintLabels(surface: Surface, figure: SpaceTimeFigure, arrows: Arrow[], steps: Target[]): void {
  const { top, bottom, left, right } = figure;
  const label = LABELS.find(({ room }) => arrows.length * room <= (right - left) * (bottom - top));
  if (!label) return;
  const places = new LabelPlaces(figure.size, 0);
  for (const { at } of steps) places.reserve({ ...at, width: 14, height: 14 });
  for (const { message, from, to } of arrows) {
    const text = shortened(label.textOf(message), LONGEST_LABEL);
    if (text === '' || text === message.kind) continue;
    const size = { width: textWidth(text, SMALL_FONT) + 4, height: SMALL_FONT + 2 };
    if (Math.abs(to.x - from.x) < size.width + 12 && Math.abs(to.y - from.y) < size.height + 20) continue;
    for (const share of label.shares) {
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
