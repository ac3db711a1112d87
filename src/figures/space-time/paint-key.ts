import type { Emphasis } from '../../model/trace/view/view';
import { STATUS_WORDS } from '../../model/trace/view/words';
import { kindInk } from '../drawing/colours';
import { line } from '../drawing/shapes';
import { textWidth, type Style, type Surface } from '../drawing/surface';
import { RELATION_INKS } from '../emphasis';
import type { Point } from '../geometry';
import { timersOf } from '../network/scene';
import type { Arrow } from './arrows';
import { SMALL_FONT, type SpaceTimeFigure } from './figure';
import { paintStatus, TIMER_LINE } from './paint-lanes';

const LEVEL = 8;
/** By kind, where colours may not show. A dropped message still has its cross. */
const GREY_DASHES = [undefined, 4, 1.3, 9];

interface Entry {
  name: string;
  width: number;
  paintSample(middle: Point): void;
}

export function styleOfKind({ mayBeGrey }: Surface, kind: number): Style {
  return { stroke: kindInk(kind), ...(mayBeGrey && { dash: GREY_DASHES[kind % GREY_DASHES.length] }) };
}

/** Names the lines and the marks that are on show, as far as there is room. */
export function paintKey(
  surface: Surface,
  { setting, stretch, left, right }: SpaceTimeFigure,
  arrows: Arrow[],
  { cone }: Emphasis,
): void {
  const stroke = (name: string, style: Style): Entry => ({
    name,
    width: 18,
    paintSample: ({ x, y }) => surface.draw([line({ x: x - 8, y }, { x: x + 8, y })], style),
  });
  const kinds = new Set(arrows.map(({ message }) => message.kind));
  const statuses = new Set(
    stretch.steps.flatMap(({ status }) => (status === null || status === 'asleep' ? [] : status)),
  );
  const marks = Array.from(surface.standsAlone ? statuses : []);
  const nameOfKind = (kind: string) =>
    marks.some((status) => STATUS_WORDS[status] === kind) ? `${kind} message` : kind;
  const entries: Entry[] = [
    ...Object.entries(cone ? RELATION_INKS : {}).map(([name, ink]) =>
      stroke(name, { stroke: ink, width: 9, opacity: 0.3 }),
    ),
    ...setting.kinds.flatMap((kind, index) =>
      kinds.has(kind) ? stroke(nameOfKind(kind), { ...styleOfKind(surface, index), width: 1.6 }) : [],
    ),
    ...(timersOf(setting).length > 0 ? [stroke('timer', TIMER_LINE)] : []),
    ...marks.map((status) => ({
      name: STATUS_WORDS[status],
      width: 10,
      paintSample: (at: Point) => paintStatus(surface, status, at, 4),
    })),
  ];
  let x = left;
  for (const { name, width, paintSample } of entries) {
    const end = x + width + 5 + textWidth(name, SMALL_FONT);
    if (end > right) return;
    paintSample({ x: x + width / 2, y: LEVEL });
    surface.write(name, { x: x + width + 5, y: LEVEL }, { size: SMALL_FONT, colour: 'muted', anchor: 'start' });
    x = end + 8;
  }
}
