import type { NetworkFigure } from '../../figures/network-figure';
import type { TraceOutline } from '../../model/trace-view';
import type { Frame } from '../trace/frame';
import type { Palette } from './palette';

/** What the painters of one position share. */
export interface Scene {
  palette: Palette;
  figure: NetworkFigure;
  outline: TraceOutline;
  frame: Frame;
}
