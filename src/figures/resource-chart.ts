import type { TraceOutline } from '../model/trace/view/view';
import { nameOf } from '../model/trace/view/words';
import { formatNumber } from '../model/wording';
import { kindInk } from './drawing/colours';
import { line } from './drawing/shapes';
import type { Shape, Surface } from './drawing/surface';
import { between, type Size } from './geometry';
import { ticksWithin } from './ticks';

/** With more curves than this, they are grey and have no names. */
const MOST_NAMED = 12;
const FONT = 10;
export const CHART_MARGIN = { left: 34, right: 30, top: 8, bottom: 18 };

/** Each process's resource factor over time. A curve lies on a gold band while its process leads. */
export function paintResources(surface: Surface, outline: TraceOutline, { width, height }: Size): void {
  const { factors, duration, reigns } = outline;
  const { left, right, top, bottom } = CHART_MARGIN;
  const highest = factors.reduce((most, curve) => Math.max(most, curve[1] ?? 0), 0) || 1;
  const x = (time: number) => between(left, width - right, time / (duration || 1));
  const y = (factor: number) => between(height - bottom, top, factor / highest);

  /** The part of a curve between two times. */
  function stretch(curve: number[], from: number, to: number): Shape[] {
    const shapes: Shape[] = [];
    for (let index = 0; index < curve.length; index += 2) {
      // A factor stays where it was last reported.
      const [start, first, end = Math.max(start, to), last = first] = curve.slice(index, index + 4);
      if (end < from || start > to) continue;
      const at = (time: number) => ({ x: x(time), y: y(between(first, last, (time - start) / (end - start))) });
      if (start === end) shapes.push(line({ x: x(start), y: y(first) }, { x: x(end), y: y(last) }));
      else shapes.push(line(at(Math.max(start, from)), at(Math.min(end, to))));
    }
    return shapes;
  }

  for (const factor of ticksWithin(0, highest, 4)) {
    surface.draw([line({ x: left, y: y(factor) }, { x: width - right, y: y(factor) })], { stroke: 'faint' });
    surface.write(formatNumber(factor), { x: left - 6, y: y(factor) }, { size: FONT, colour: 'muted', anchor: 'end' });
  }
  for (const time of ticksWithin(0, duration, width / 70)) {
    surface.write(formatNumber(time), { x: x(time), y: height - 6 }, { size: FONT, colour: 'muted' });
  }
  const led = reigns.flatMap(({ process, start, end }) => stretch(factors[process] ?? [], start, end));
  surface.draw(led, { stroke: 'leader', width: 7, opacity: 0.55 });

  const isNamed = factors.length <= MOST_NAMED;
  factors.forEach((curve, process) =>
    surface.draw(
      stretch(curve, 0, duration),
      isNamed ? { stroke: kindInk(process), width: 1.6 } : { stroke: 'muted', opacity: 0.3 },
    ),
  );
  if (!isNamed) return;
  let ceiling = height - bottom + FONT;
  const lowestFirst = factors
    .map((curve, process) => ({ process, last: curve.at(-1) ?? 0 }))
    .sort((one, other) => one.last - other.last);
  for (const [rank, { process, last }] of lowestFirst.entries()) {
    ceiling = Math.max(Math.min(y(last), ceiling - FONT), top + (lowestFirst.length - rank - 1) * FONT);
    const font = { size: FONT, colour: kindInk(process), face: 'bold', anchor: 'start' } as const;
    surface.write(nameOf(outline, process), { x: width - right + 7, y: ceiling }, font);
  }
}
