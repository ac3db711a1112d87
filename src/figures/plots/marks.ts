import type { Relation } from '../../model/bounds';
import type { PointResult } from '../../model/sweep-result';
import { kindInk } from '../drawing/colours';
import { circle, cross, line, square, star } from '../drawing/shapes';
import type { Shape, Style, Surface } from '../drawing/surface';
import type { Point } from '../geometry';
import type { Curve } from './curves';
import type { LegendEntry } from './frame';

/** Series differ in shape as well as colour, for print in grey. Their number shares no factor with that of the colours. */
const MARKERS: ((at: Point) => Shape)[] = [
  (at) => circle(at, 3.2),
  (at) => square(at, 2.8),
  (at) => star(at, 3, [4.2]),
  (at) => star(at, 4, [4]),
  (at) => star(at, 10, [4.6, 2.2]),
];

const DASHES: Record<Relation, number> = {
  'at most': 8,
  'on average': 4,
  'on average at least': 4,
  'at least': 1.5,
  exactly: 2.5,
};

export function seriesStyle(series: number): Style {
  return { stroke: kindInk(series), width: 1.6 };
}

/** A curve that its series should retrace is in plain ink, to show on top of it. */
export function curveStyle({ series, relation }: Pick<Curve, 'series' | 'relation'>): Style {
  const isPlain = series === undefined || relation === 'exactly' || relation.startsWith('on average');
  return { stroke: isPlain ? 'ink' : kindInk(series), width: 1.2, dash: DASHES[relation] };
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
