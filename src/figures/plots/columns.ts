import { kindInk } from '../drawing/colours';
import type { Surface } from '../drawing/surface';
import type { Point } from '../geometry';
import { proseWidth, SMALL } from './frame';
import { formatMean, troublesOf } from './notes';
import type { Chart, Datum } from './series';

const WIDEST = 72;
export const CAPTION_ROW = SMALL + 3;

/** The lines above a column, from the lowest: its mean, then what went wrong. */
export function captionOf({ point }: Datum, { yName }: Chart): string[] {
  const statistics = point.quantities[yName];
  return [statistics ? formatMean(statistics) : 'no value', ...troublesOf(point)];
}

export function haveRoomForCaptions(chart: Chart, room: number): boolean {
  return chart.series.every(({ data }) =>
    data.every((datum) => captionOf(datum, chart).every((text) => proseWidth(text) + 6 <= room)),
  );
}

/** It is pale, so that the mean's mark and its interval show on it. */
export function paintColumn(surface: Surface, series: number, top: Point, base: number, room: number): void {
  const box = { x: top.x, y: (top.y + base) / 2, width: Math.min(WIDEST, 0.85 * room), height: Math.abs(base - top.y) };
  surface.draw([{ kind: 'box', box, rounding: 0 }], { fill: kindInk(series), opacity: 0.25 });
}

export function paintCaption(surface: Surface, caption: string[], { x, y }: Point): void {
  caption.forEach((text, row) =>
    surface.write(text, { x, y: y - (row + 1) * CAPTION_ROW }, { size: SMALL, colour: row === 0 ? 'ink' : 'bad' }),
  );
}
