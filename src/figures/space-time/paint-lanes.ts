import { STATUSES, type Status } from '../../model/process';
import { STATUS_VARIABLE } from '../../model/trace/trace';
import { isHelper, isOwnStep, type Emphasis, type StepView } from '../../model/trace/view/view';
import { cross, circle, line } from '../drawing/shapes';
import type { Style, Surface } from '../drawing/surface';
import { RELATION_INKS, relationOf, type Target } from '../emphasis';
import { clamp, type Point } from '../geometry';
import { markOf } from '../narration';
import { paintGlyph, paintTimer } from '../network/glyphs';
import { timersOf } from '../network/scene';
import { NAME_FONT, SMALL_FONT, type SpaceTimeFigure } from './figure';

const LINES: Record<Status, Style> = {
  asleep: { stroke: 'wire', dash: 3 },
  candidate: { stroke: 'muted', width: 1.6 },
  leader: { stroke: 'leader', width: 5 },
  lost: { stroke: 'wire', width: 0.8 },
  dead: { stroke: 'bad', dash: 1.5, opacity: 0.7 },
};

/** A line for each process, drawn by its status, over the bands of the selection and under those of its timers. */
export function paintLanes(surface: Surface, figure: SpaceTimeFigure, { cone, process: chosen }: Emphasis): Target[] {
  const { setting, stretch, left, right, laneGap } = figure;
  return stretch.lanes.map((process) => {
    const y = figure.y(process);
    const span = (from: number, to: number, lift = 0) =>
      to > from ? [line({ x: from, y: y - lift }, { x: to, y: y - lift })] : [];
    const band = { width: Math.min(laneGap - 2, 14), opacity: 0.22 };
    if (process === chosen) surface.draw(span(left, right), { ...band, stroke: 'accent' });
    if (cone) {
      surface.draw(span(left, figure.x(cone.past[process])), { ...band, stroke: RELATION_INKS.past });
      surface.draw(span(figure.x(cone.future[process]), right), { ...band, stroke: RELATION_INKS.future });
    }

    const own = stretch.steps.filter((step) => step.process === process);
    /** Calls back for each stretch over which a variable keeps one value. */
    const eachValue = (variable: number, paint: (value: unknown, from: number, to: number) => void) => {
      let [value, from] = [stretch.before.values[variable][process], left];
      for (const { index, changes } of own) {
        const change = changes.findLast((one) => one.variable === variable);
        if (!change) continue;
        paint(value, from, figure.x(index));
        [value, from] = [change.after, figure.x(index)];
      }
      paint(value, from, right);
    };
    eachValue(STATUS_VARIABLE, (code, from, to) =>
      surface.draw(span(from, to), LINES[isHelper(setting, process) ? 'candidate' : STATUSES[Number(code)]]),
    );
    for (const timer of timersOf(setting)) {
      eachValue(timer, (due, from, to) => due !== null && surface.draw(span(from + 2, to - 2, 4.5), TIMER_LINE));
    }

    const size = Math.min(NAME_FONT, laneGap - 2);
    surface.write(markOf(setting, process), { x: left - 8, y }, { size, face: 'bold', colour: 'ink', anchor: 'end' });
    return { at: { x: 0, y }, to: { x: left - 8, y }, reach: laneGap / 2, pick: { process } };
  });
}

export const TIMER_LINE: Style = { stroke: 'accent', width: 2, opacity: 0.4 };

/** A mark for each step, and a rule across all lanes for a partition or a heal. */
export function paintSteps(surface: Surface, figure: SpaceTimeFigure, { cone }: Emphasis): Target[] {
  const { stretch, columns, top, bottom, laneGap, left, right } = figure;
  const radius = clamp(Math.min(laneGap / 4, (right - left) / columns.length), 3, 6);
  // Drawn to scale, steps may coincide, and a change of status must lie on top.
  const inLayers = [...stretch.steps.entries()].sort(
    ([, one], [, other]) => Number(one.status !== null) - Number(other.status !== null),
  );
  return inLayers.flatMap(([row, step]): Target[] => {
    const at = { x: columns[row], y: figure.y(step.process) };
    const pick = { step: step.index };
    if (step.process < 0) {
      const colour = step.cause === 'heal' ? 'good' : 'bad';
      const [from, to] = [
        { x: at.x, y: top + 6 },
        { x: at.x, y: bottom },
      ];
      surface.draw([line(from, to)], { stroke: colour, dash: 5, width: 1.3 });
      surface.write(step.cause, { x: at.x, y: top }, { size: SMALL_FONT, colour });
      return [{ at: from, to, reach: 4, pick }];
    }
    if (!isOwnStep(step.cause)) return [];
    if (step.index === cone?.step) surface.draw([circle(at, radius + 5)], { stroke: 'ink', width: 1.5 });
    paintStep(surface, step, at, radius, !cone || relationOf(cone, step) !== undefined);
    return [{ at, reach: radius + 3, pick }];
  });
}

function paintStep(surface: Surface, { cause, status }: StepView, at: Point, radius: number, isLit: boolean): void {
  if (status === 'dead' || status === 'leader') paintStatus(surface, status, at, radius);
  else if (cause === 'recovery') surface.draw([circle(at, radius)], { fill: 'paper', stroke: 'good', width: 2.2 });
  else if (cause === 'timeout' || cause === 'tick') paintTimer(surface, at, radius * 0.85, 0.3);
  else if (status !== null) paintStatus(surface, status, at, radius);
  else surface.draw([circle(at, radius * 0.5)], { fill: isLit ? 'ink' : 'wire' });
}

export function paintStatus(surface: Surface, status: Status, at: Point, radius: number): void {
  if (status === 'dead') surface.draw(cross(at, radius * 0.9), { stroke: 'bad', width: 2.4 });
  else if (status === 'leader') paintGlyph(surface, status, at, radius + 2);
  else paintGlyph(surface, status, at, radius * (status === 'lost' ? 1 : 0.8) + 0.6);
}
