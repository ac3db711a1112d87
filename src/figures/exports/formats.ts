import type { Sheet } from './sheet';
import { SvgSheet } from './svg';
import { TikzSheet } from './tikz';

export type FigureFormat = 'svg' | 'tikz';

export function sheetFor(format: FigureFormat): Sheet {
  return format === 'svg' ? new SvgSheet() : new TikzSheet();
}
