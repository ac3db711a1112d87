import { line } from '../drawing/shapes';
import { textWidth, type Font, type Surface } from '../drawing/surface';
import { between, clamp, type Point, type Size } from '../geometry';
import type { Scale } from './scales';

const TEXT = 12;
export const SMALL = 11;
const ROW = 17;
const EDGE = 10;
const SAMPLE = 28;
const GUTTER = 8;
const MOST_LABEL_ROWS = 4;
/** Running text is narrower than the digits and capitals that `textWidth` allows for. */
const PROSE = 0.86;

/** A plot that is laid out, and can be drawn on any surface. */
export interface PlotFigure {
  size: Size;
  /** Says in words what it shows. */
  title: string;
  /** Where the sweep's points are drawn. */
  spots: (Point & { index: number })[];
  paint(surface: Surface): void;
}

export interface LegendEntry {
  label: string;
  paintSample(surface: Surface, from: Point, to: Point): void;
}

export interface FrameParts {
  x: Scale;
  y: Scale;
  /** Each group starts a row. */
  legend: LegendEntry[][];
  notes: string[];
}

export function plotHeight(width: number, shape = 0.52): number {
  return clamp(width * shape, 140, 400);
}

/** All of a plot but its marks: the axes, the grid and, below them, the legend and the notes. */
export class Frame {
  readonly size: Size;
  readonly left: number;
  readonly right: number;
  readonly top = EDGE + ROW + 6;
  readonly bottom: number;
  private readonly texts: [string, Point, Font][] = [];
  private readonly samples: [LegendEntry, Point][] = [];

  constructor(
    private readonly parts: FrameParts,
    private readonly width: number,
    height = plotHeight(width),
  ) {
    const { x, y, legend, notes } = parts;
    this.left = EDGE + 6 + Math.max(16, ...y.ticks.map(({ label }) => textWidth(label, SMALL)));
    this.right = width - EDGE;
    this.bottom = this.top + Math.round(height);
    this.texts.push([y.title, { x: EDGE, y: EDGE + 6 }, { size: TEXT, colour: 'ink', face: 'bold', anchor: 'start' }]);
    for (const { value, label } of y.ticks) {
      this.texts.push([
        label,
        { x: this.left - 6, y: this.down(value) },
        { size: SMALL, colour: 'muted', anchor: 'end' },
      ]);
    }
    let level = this.placeLabels(this.bottom + 14);
    this.texts.push([
      x.title,
      { x: between(this.left, this.right, 0.5), y: level },
      { size: TEXT, colour: 'ink', face: 'bold' },
    ]);
    level += 6;
    for (const group of legend) level = this.placeLegend(group, level) + (group.length > 0 ? 3 : 0);
    for (const text of notes.flatMap((note) => wrapped(note, width - 2 * EDGE))) {
      this.texts.push([text, { x: EDGE, y: (level += ROW - 2) }, { size: SMALL, colour: 'muted', anchor: 'start' }]);
    }
    this.size = { width, height: level + EDGE + 4 };
  }

  across(value: number): number {
    return between(this.left, this.right, this.parts.x.share(value));
  }

  down(value: number): number {
    return between(this.bottom, this.top, this.parts.y.share(value));
  }

  paint(surface: Surface): void {
    const { left, right, bottom, parts } = this;
    const level = (y: number) => line({ x: left, y }, { x: right, y });
    const notches = parts.x.ticks
      .map(({ value }) => this.across(value))
      .map((x) => line({ x, y: bottom }, { x, y: bottom + 4 }));
    surface.draw(
      parts.y.ticks.map(({ value }) => level(this.down(value))),
      { stroke: 'faint' },
    );
    surface.draw([level(bottom), ...notches], { stroke: 'wire' });
    for (const text of this.texts) surface.write(...text);
    for (const [entry, from] of this.samples) entry.paintSample(surface, from, { x: from.x + SAMPLE, y: from.y });
  }

  /** A number that would touch its neighbour is left out, and a word goes down a row. Returns the level below them. */
  private placeLabels(level: number): number {
    const { ticks, isOfWords } = this.parts.x;
    const rowEnds: number[] = [];
    for (const { value, label } of ticks) {
      const half = (isOfWords ? proseWidth(label) : textWidth(label, SMALL)) / 2;
      const x = clamp(this.across(value), half, this.width - half);
      const free = rowEnds.findIndex((end) => end + 6 < x - half);
      const row = free < 0 ? rowEnds.length : free;
      if (row >= (isOfWords ? MOST_LABEL_ROWS : 1)) continue;
      rowEnds[row] = x + half;
      this.texts.push([label, { x, y: level + row * (ROW - 3) }, { size: SMALL, colour: isOfWords ? 'ink' : 'muted' }]);
    }
    return level + rowEnds.length * (ROW - 3) + 4;
  }

  /** In columns as wide as the longest entry, read downwards. Returns the level of the last row. */
  private placeLegend(entries: LegendEntry[], above: number): number {
    const pitch = SAMPLE + 6 + Math.max(0, ...entries.map(({ label }) => proseWidth(label))) + GUTTER;
    const rows = Math.ceil(entries.length / Math.max(1, Math.floor((this.right - EDGE + GUTTER) / pitch)));
    let [y, lowest] = [above, above];
    entries.forEach((entry, index) => {
      const x = EDGE + Math.floor(index / rows) * pitch;
      y = (index % rows === 0 ? above : y) + ROW;
      this.samples.push([entry, { x, y }]);
      wrapped(entry.label, this.right - x - SAMPLE - 6).forEach((text, row) => {
        if (row > 0) y += ROW - 3;
        this.texts.push([text, { x: x + SAMPLE + 6, y }, { size: SMALL, colour: 'ink', anchor: 'start' }]);
      });
      lowest = Math.max(lowest, y);
    });
    return lowest;
  }
}

export function proseWidth(text: string): number {
  return textWidth(text, SMALL) * PROSE;
}

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && proseWidth(longer) <= width + 1) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
