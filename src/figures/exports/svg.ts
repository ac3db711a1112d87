import { PRINT_INKS, resolved, type Palette } from '../drawing/colours';
import { BASELINE, type Font, type Shape, type Style } from '../drawing/surface';
import { moved, type Point, type Size } from '../geometry';
import { rounded, type Sheet } from './sheet';

const FACES = {
  bold: ' font-weight="600"',
  italic: ' font-style="italic"',
  code: ` font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace"`,
};

export class SvgSheet implements Sheet {
  readonly standsAlone = true;
  private readonly elements: string[] = [];

  constructor(private readonly palette: Palette = PRINT_INKS) {}

  draw(shapes: readonly Shape[], { fill, stroke, width, dash, opacity }: Style): void {
    if (shapes.length === 0) return;
    const style = [
      fill && `fill="${resolved(fill, this.palette)}"`,
      stroke && `stroke="${resolved(stroke, this.palette)}" stroke-width="${rounded(width ?? 1)}"`,
      dash && `stroke-dasharray="${rounded(dash)}" stroke-linecap="butt"`,
      opacity !== undefined && opacity < 1 && `opacity="${rounded(opacity)}"`,
    ];
    this.elements.push(`<path d="${shapes.map(pathOf).join('')}" ${style.filter(Boolean).join(' ')}/>`);
  }

  write(text: string, { x, y }: Point, { size, colour, face, anchor }: Font): void {
    const place = `x="${rounded(x)}" y="${rounded(y + size * BASELINE)}"${anchor ? ` text-anchor="${anchor}"` : ''}`;
    const style = `font-size="${rounded(size)}" fill="${resolved(colour, this.palette)}"${face ? FACES[face] : ''}`;
    this.elements.push(`<text ${place} ${style}>${escaped(text)}</text>`);
  }

  finish({ width, height }: Size, title: string): string {
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>${escaped(title)}</title>
<rect width="${width}" height="${height}" fill="${resolved('paper', this.palette)}"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="Helvetica, Arial, sans-serif">
${this.elements.join('\n')}
</g>
</svg>
`;
  }
}

/** XML has no way to write most control characters. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function pathOf(shape: Shape): string {
  const at = ({ x, y }: Point) => `${rounded(x)} ${rounded(y)}`;
  const bend = (radius: number, isClockwise: boolean, to: Point) =>
    `A${rounded(radius)} ${rounded(radius)} 0 0 ${Number(isClockwise)} ${at(to)}`;
  switch (shape.kind) {
    case 'line':
      return `M${at(shape.from)}L${at(shape.to)}`;
    case 'polygon':
      return `M${shape.corners.map(at).join('L')}Z`;
    case 'circle':
      return `${pathOf({ ...shape, kind: 'arc', start: 0, sweep: 2 * Math.PI })}Z`;
    case 'arc': {
      // In quarters, because an arc whose ends meet or face each other has no one circle.
      const { centre, radius, start, sweep } = shape;
      const [first, ...rest] = [0, 1, 2, 3, 4].map((quarters) => moved(centre, start + (sweep * quarters) / 4, radius));
      return `M${at(first)}${rest.map((to) => bend(radius, sweep > 0, to)).join('')}`;
    }
    case 'box': {
      const { box, rounding } = shape;
      const corner = (across: number, down: number, isLevelFirst: boolean) => {
        const [x, y] = [box.x + (across * box.width) / 2, box.y + (down * box.height) / 2];
        const ends = [
          { x: x - across * rounding, y },
          { x, y: y - down * rounding },
        ];
        const [from, to] = isLevelFirst ? ends : ends.reverse();
        return rounding > 0 ? at(from) + bend(rounding, true, to) : at(from);
      };
      return `M${[corner(1, -1, true), corner(1, 1, false), corner(-1, 1, true), corner(-1, -1, false)].join('L')}Z`;
    }
  }
}
