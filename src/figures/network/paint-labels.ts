import { textWidth, type Surface } from '../drawing/surface';
import { clamp } from '../geometry';
import { shortened } from '../narration';
import type { Scene } from './scene';

const FONT = 10;
const MOST_LETTERS = 18;
/** Each label is checked against all before it, so only a view with few processes gets any. */
const MOST_IN_VIEW = 300;

interface Box {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

const overlap = (one: Box, other: Box): boolean =>
  Math.abs(one.x - other.x) < one.halfWidth + other.halfWidth &&
  Math.abs(one.y - other.y) < one.halfHeight + other.halfHeight;

/** The names from a topology file, below or above their processes. One that has no room waits for a closer zoom. */
export function paintLabels(surface: Surface, { figure, outline: { labels } }: Scene): void {
  const { points, radius, size } = figure;
  const inView = points.flatMap((point, process) => (figure.shows(point) ? process : []));
  if (labels === undefined || inView.length > MOST_IN_VIEW) return;
  const taken: Box[] = inView.map((process) => ({ ...points[process], halfWidth: radius, halfHeight: radius }));
  for (const process of inView) {
    if (!labels[process]) continue;
    const text = shortened(labels[process], MOST_LETTERS);
    const [halfWidth, halfHeight] = [textWidth(text, FONT) / 2 + 2, FONT / 2 + 1];
    const x = clamp(points[process].x, halfWidth, size.width - halfWidth);
    const box = [1, -1]
      .map((side) => ({ x, y: points[process].y + side * (1.25 * radius + halfHeight + 1), halfWidth, halfHeight }))
      .find(
        (candidate) =>
          candidate.y > halfHeight &&
          candidate.y < size.height - halfHeight &&
          !taken.some((other) => overlap(candidate, other)),
      );
    if (box === undefined) continue;
    taken.push(box);
    surface.write(text, box, { size: FONT, colour: 'ink' });
  }
}
