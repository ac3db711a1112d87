import type { Surface } from '../drawing/surface';
import type { Size } from '../geometry';

/** A surface that becomes the text of a file, in the colours for paper. */
export interface Sheet extends Surface {
  /** Of the printed page that it is meant for, if it is: the most pixels at which its text stays readable there. */
  readonly textWidth?: number;
  finish(size: Size, title: string): string;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Users' text must not end a line of a format that is read by lines. */
export function onOneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
}
