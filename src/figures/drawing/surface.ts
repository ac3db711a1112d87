import type { Box, Point, Segment } from '../geometry';
import type { Colour } from './colours';

export type Shape =
  | Segment
  | { kind: 'circle'; centre: Point; radius: number }
  | { kind: 'box'; box: Box; rounding: number }
  | { kind: 'polygon'; corners: Point[] };

export interface Style {
  fill?: Colour;
  stroke?: Colour;
  /** Of the stroke: 1 where absent. */
  width?: number;
  /** The length of a dash, and of a gap. */
  dash?: number;
  opacity?: number;
}

export interface Font {
  size: number;
  colour: Colour;
  face?: 'bold' | 'italic' | 'code';
  /** Which part of the text stands at the point: its middle where absent. */
  anchor?: 'start' | 'end';
}

/** What a figure is drawn on, in pixels: the panel's canvas, an SVG file or a TikZ picture. */
export interface Surface {
  /** It may be printed in grey, so colour alone must not tell things apart. */
  readonly mayBeGrey?: boolean;
  /** It is seen without the viewer's legend. */
  readonly standsAlone?: boolean;
  /** As one path, so that translucent shapes do not darken where they overlap. Solid strokes have round ends. */
  draw(shapes: readonly Shape[], style: Style): void;
  /** The middle of a digit's height is level with the point. */
  write(text: string, at: Point, font: Font): void;
}

/** How far below the middle of a digit its baseline lies, against the size of its font. */
export const BASELINE = 0.36;

/** An estimate, so that a figure is laid out alike on every surface. */
export function textWidth(text: string, size: number): number {
  return text.length * size * 0.61;
}
