import type { Point } from './geometry';

/** Where the processes stand, in units of the layout's own choosing. */
export interface Layout {
  /** By position. */
  points: Point[];
  /** How many times more one axis may be magnified than the other, to fill a view. */
  stretch: number;
  /** A ring's links follow the unit circle. A torus has a process at each whole column and row. */
  links: 'straight' | 'ring' | 'torus';
}
