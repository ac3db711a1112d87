import type { MessageView } from './moments';
import type { Cone } from './queries';

/** What a reader has selected, as every view lights it. */
export interface Emphasis {
  process?: number;
  cone?: Cone;
  /** The hops of one token. */
  token?: MessageView[];
}

/** Which part of a run a diagram shows: `count` steps of some processes, from `skip` of them after a position. */
export interface Framing {
  lanes: number[];
  position: number;
  skip: number;
  count: number;
  /** Whether distances are times. Otherwise steps are evenly spaced. */
  toScale: boolean;
}

/** What a reader is looking at, which an export repeats. */
export interface Viewpoint {
  position: number;
  framing?: Framing;
  emphasis?: Emphasis;
}

export const EXPORT_FORMATS = ['svg', 'tikz', 'mermaid', 'shiviz', 'jsonl'] as const;
export const EXPORT_FIGURES = ['space-time', 'network'] as const;

export interface ExportRequest {
  format: (typeof EXPORT_FORMATS)[number];
  /** Which figure SVG or TikZ draws. */
  figure: (typeof EXPORT_FIGURES)[number];
  viewpoint: Viewpoint;
}
