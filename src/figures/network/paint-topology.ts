import type { Network } from '../../model/network';
import { textWidth, type Surface } from '../drawing/surface';
import type { NetworkFigure } from '../network-figure';
import { GLYPHS, paintGlyph } from './glyphs';
import { paintLinks } from './paint-links';

const SMALLEST_FONT = 7;

/** A network before any run: its links, and its processes with their IDs where those fit. */
export function paintTopology(surface: Surface, figure: NetworkFigure, network: Network, ids: readonly number[]): void {
  const { points, radius } = figure;
  const longest = String(ids.reduce((most, id) => Math.max(most, id), 0));
  const size = Math.min(1.1 * radius, 15, (1.57 * radius) / textWidth(longest, 1));
  paintLinks(surface, figure, { network }, null);
  points.forEach((point, position) => {
    paintGlyph(surface, 'candidate', point, radius, undefined);
    if (size >= SMALLEST_FONT) surface.write(String(ids[position]), point, { size, colour: GLYPHS.candidate.text });
  });
}
