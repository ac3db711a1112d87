import type { FigureFormat } from '../../model/plot-view';
import type { Sheet } from './sheet';
import { SvgSheet } from './svg';
import { TikzSheet } from './tikz';

export function sheetFor(format: FigureFormat): Sheet {
  return format === 'svg' ? new SvgSheet() : new TikzSheet();
}
