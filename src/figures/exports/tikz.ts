import { resolved, type Colour } from '../drawing/colours';
import { BASELINE, type Font, type Shape, type Style } from '../drawing/surface';
import { moved, type Point, type Size } from '../geometry';
import { onOneLine, rounded, type Sheet } from './sheet';

const POINTS_PER_PIXEL = 0.7;
/** LaTeX's own fonts come in few sizes, so all text is set in this one and then scaled. */
const FONT_POINTS = 8;
const FACES = { bold: '\\sffamily\\bfseries', italic: '\\sffamily\\slshape', code: '\\ttfamily', plain: '\\sffamily' };
const ANCHORS = { start: 'base west', end: 'base east', middle: 'base' };
const SPELLED: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '…': '\\dots{}',
  '"': '\\texttt{\\char34}',
  '·': '$\\cdot$',
  '–': '--',
  '²': '\\textsuperscript{2}',
  '₂': '\\textsubscript{2}',
  ₙ: '\\textsubscript{n}',
  '−': '$-$',
  '±': '$\\pm$',
  '×': '$\\times$',
  '≠': '$\\neq$',
  '≤': '$\\leq$',
  '≥': '$\\geq$',
  '⌈': '$\\lceil$',
  '⌉': '$\\rceil$',
  '⌊': '$\\lfloor$',
  '⌋': '$\\rfloor$',
  '∞': '$\\infty$',
};

/** A picture that needs only the tikz package, and shrinks if the line is too short for it. */
export class TikzSheet implements Sheet {
  readonly standsAlone = true;
  readonly mayBeGrey = true;
  /** Just within the 345 points of LaTeX's article. */
  readonly textWidth = 490;
  private readonly commands: string[] = [];
  private readonly colours = new Map<Colour, string>();

  draw(shapes: readonly Shape[], { fill, stroke, width, dash, opacity }: Style): void {
    if (shapes.length === 0) return;
    const style = [
      fill && `fill=${this.named(fill)}`,
      stroke && `draw=${this.named(stroke)}, line width=${points(width ?? 1)}`,
      dash && `dash pattern=on ${points(dash)} off ${points(dash)}, line cap=butt`,
      opacity !== undefined && opacity < 1 && `opacity=${rounded(opacity)}`,
    ];
    // A shape to a line, because TeX cannot read a very long one.
    this.commands.push(`\\path[${style.filter(Boolean).join(', ')}] ${shapes.map(pathOf).join('\n  ')};`);
  }

  write(text: string, { x, y }: Point, { size, colour, face, anchor }: Font): void {
    const font = `\\fontsize{${FONT_POINTS}}{${FONT_POINTS}}${FACES[face ?? 'plain']}, scale=${rounded((size * POINTS_PER_PIXEL) / FONT_POINTS)}`;
    const style = `anchor=${ANCHORS[anchor ?? 'middle']}, text=${this.named(colour)}, font=${font}`;
    this.commands.push(`\\node[${style}] at ${at({ x, y: y + size * BASELINE })} {${escaped(text)}};`);
  }

  finish({ width, height }: Size, title: string): string {
    return [
      `% ${onOneLine(title)}`,
      '% Needs \\usepackage{tikz}. Include it with \\input.',
      '\\noindent\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
      `\\begin{tikzpicture}[x=${points(1)}, y=${points(-1)}, line cap=round, line join=round, inner sep=0]`,
      ...[...this.colours].map(
        ([colour, name]) => `\\definecolor{${name}}{HTML}{${resolved(colour).slice(1).toUpperCase()}}`,
      ),
      `\\useasboundingbox (0,0) rectangle (${width},${height});`,
      ...this.commands,
      '\\end{tikzpicture}}%\n',
    ].join('\n');
  }

  private named(colour: Colour): string {
    const name = `elect-${colour.replace('#', '')}`;
    this.colours.set(colour, name);
    return name;
  }
}

/** pdflatex stops at a letter that its fonts lack, so one beyond Western Europe's is given by its number. */
function escaped(text: string): string {
  return onOneLine(text).replace(/[^A-Za-z0-9 .,:;!?()[\]+\-*/='À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ@`]/gu, (character) => {
    if ('#$%&_{}'.includes(character)) return `\\${character}`;
    return SPELLED[character] ?? `[U+${character.codePointAt(0)?.toString(16).toUpperCase()}]`;
  });
}

function points(pixels: number): string {
  return `${rounded(pixels * POINTS_PER_PIXEL)}pt`;
}

function at({ x, y }: Point): string {
  return `(${rounded(x)},${rounded(y)})`;
}

function pathOf(shape: Shape): string {
  switch (shape.kind) {
    case 'line':
      return `${at(shape.from)} -- ${at(shape.to)}`;
    case 'polygon':
      return `${shape.corners.map(at).join(' -- ')} -- cycle`;
    case 'circle':
      return `${at(shape.centre)} circle[radius=${rounded(shape.radius)}]`;
    case 'arc': {
      const { centre, radius, start, sweep } = shape;
      const [from, by] = [start, sweep].map((angle) => rounded((angle * 180) / Math.PI));
      return `${at(moved(centre, start, radius))} arc[start angle=${from}, delta angle=${by}, radius=${rounded(radius)}]`;
    }
    case 'box': {
      const { x, y, width, height } = shape.box;
      const corners = `${at({ x: x - width / 2, y: y - height / 2 })} rectangle ${at({ x: x + width / 2, y: y + height / 2 })}`;
      return shape.rounding > 0 ? `{[rounded corners=${points(shape.rounding)}] ${corners}}` : corners;
    }
  }
}
