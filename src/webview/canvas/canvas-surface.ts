import { resolved } from '../../figures/drawing/colours';
import { BASELINE, type Font, type Shape, type Style, type Surface } from '../../figures/drawing/surface';
import { FULL_TURN, moved, type Point, type Size } from '../../figures/geometry';
import type { Theme } from './theme';

const FACES = { bold: '600', italic: 'italic', code: '', plain: '' };

/** A cleared canvas that measures in CSS pixels, and draws as finely as the screen can. */
export class CanvasSurface implements Surface {
  /** Setting a property of a canvas is slow even where it changes nothing, and most shapes repeat the last style. */
  private last: Style = {};
  private lastFont = '';

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly theme: Theme,
    { width, height }: Size,
  ) {
    const { canvas } = pen;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    else pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = pen.lineCap = 'round';
  }

  draw(shapes: readonly Shape[], style: Style): void {
    this.use(style);
    const [only] = shapes;
    // The processes of a large network are such dots, which need no path.
    if (shapes.length === 1 && only.kind === 'box' && only.rounding === 0 && style.fill && !style.stroke) {
      const { x, y, width, height } = only.box;
      return this.pen.fillRect(x - width / 2, y - height / 2, width, height);
    }
    this.pen.beginPath();
    for (const shape of shapes) this.trace(shape);
    if (style.fill) this.pen.fill();
    if (style.stroke) this.pen.stroke();
  }

  write(text: string, { x, y }: Point, { size, colour, face, anchor }: Font): void {
    const { pen, theme } = this;
    const font = `${FACES[face ?? 'plain']} ${size}px ${face === 'code' ? theme.codeFont : theme.font}`;
    if (font !== this.lastFont) pen.font = this.lastFont = font;
    this.use({ fill: colour });
    pen.textAlign = anchor ?? 'center';
    pen.fillText(text, x, y + size * BASELINE);
  }

  private use(style: Style): void {
    const { pen, last, theme } = this;
    if (style.fill && style.fill !== last.fill) pen.fillStyle = resolved(style.fill, theme.palette);
    if (style.stroke && style.stroke !== last.stroke) pen.strokeStyle = resolved(style.stroke, theme.palette);
    if (style.width !== last.width) pen.lineWidth = style.width ?? 1;
    if (style.opacity !== last.opacity) pen.globalAlpha = style.opacity ?? 1;
    if (style.dash !== last.dash) {
      pen.setLineDash(style.dash ? [style.dash] : []);
      pen.lineCap = style.dash ? 'butt' : 'round';
    }
    this.last = style;
  }

  private trace(shape: Shape): void {
    const { pen } = this;
    switch (shape.kind) {
      case 'line':
        pen.moveTo(shape.from.x, shape.from.y);
        return pen.lineTo(shape.to.x, shape.to.y);
      case 'polygon':
        pen.moveTo(shape.corners[0].x, shape.corners[0].y);
        for (const { x, y } of shape.corners) pen.lineTo(x, y);
        return pen.closePath();
      case 'box': {
        const { x, y, width, height } = shape.box;
        if (shape.rounding === 0) return pen.rect(x - width / 2, y - height / 2, width, height);
        return pen.roundRect(x - width / 2, y - height / 2, width, height, shape.rounding);
      }
      case 'circle':
      case 'arc': {
        const { start, sweep } = shape.kind === 'arc' ? shape : { start: 0, sweep: FULL_TURN };
        const { x, y } = moved(shape.centre, start, shape.radius);
        pen.moveTo(x, y);
        return pen.arc(shape.centre.x, shape.centre.y, shape.radius, start, start + sweep, sweep < 0);
      }
    }
  }
}
