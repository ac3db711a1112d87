import type { PointResult } from '../../model/sweep-result';
import { kindInk } from '../drawing/colours';
import { circle, cross, dart, line, square, star } from '../drawing/shapes';
import type { Shape, Style, Surface } from '../drawing/surface';
import { QUARTER_TURN, type Point } from '../geometry';
import type { Curve } from './curves';
import type { LegendEntry } from './frame';

/** Series differ in shape as well as colour, for print in grey. Their number shares no factor with that of the colours. */
const MARKERS: ((at: Point) => Shape)[] = [
  (at) => circle(at, 3.2),
  (at) => square(at, 2.8),
  (at) => star(at, 3, [4.2]),
  (at) => star(at, 4, [4]),
  (at) => star(at, 10, [4.8, 2]),
  (at) => dart({ ...at, y: at.y + 4.4, angle: QUARTER_TURN }, 7.5),
  (at) => star(at, 8, [4.8, 1.5]),
  (at) => ({ kind: 'box', box: { ...at, width: 2.4, height: 8.4 }, rounding: 0 }),
];

/** One for each curve of a plot, so that its legend tells them apart. */
const DASHES = [4, 9, 1.5, 16, 2.5, 6];

/** Pale, so that a bound which it follows shows on it even in grey. */
export function seriesStyle(series: number): Style {
  return { stroke: kindInk(series), width: 2.4, opacity: 0.5 };
}

/** A curve that its series should retrace is in plain ink, to show on top of it. */
export function curveStyle({ relation }: Curve, index: number, look?: number): Style {
  const isPlain = look === undefined || relation === 'exactly' || relation.startsWith('on average');
  return { stroke: isPlain ? 'ink' : kindInk(look), width: 1.2, dash: DASHES[index] };
}

/** It is hollow until all the point's runs are done. */
export function paintMarker(surface: Surface, series: number, at: Point, isFinished = true): void {
  const colour = kindInk(series);
  surface.draw([MARKERS[series % MARKERS.length](at)], {
    fill: isFinished ? colour : 'paper',
    stroke: colour,
    width: 1.2,
  });
}

export const TROUBLES = [
  {
    label: 'has violations',
    troubles: ({ violated }: PointResult) => violated > 0,
    paint: (surface: Surface, at: Point) => surface.draw(cross(at, 6), { stroke: 'bad', width: 1.8 }),
  },
  {
    label: 'is incomplete',
    troubles: ({ incomplete }: PointResult) => incomplete > 0,
    paint: (surface: Surface, at: Point) => surface.draw([circle(at, 7.5)], { stroke: 'doubt', width: 1.6 }),
  },
];

/** A legend's entry: a stretch of line, a mark in its middle, or both. */
export function legendEntry(label: string, style?: Style, mark?: (surface: Surface, at: Point) => void): LegendEntry {
  return {
    label,
    paintSample(surface, from, to) {
      if (style) surface.draw([line(from, to)], style);
      mark?.(surface, { x: (from.x + to.x) / 2, y: from.y });
    },
  };
}

export function joined(places: Point[]): Shape[] {
  return places.slice(1).map((to, index) => line(places[index], to));
}

export function crossbar({ x, y }: Point, half: number): Shape {
  return line({ x: x - half, y }, { x: x + half, y });
}
