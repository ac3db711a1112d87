import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Surface } from '../../figures/drawing/surface';
import type { Size } from '../../figures/geometry';
import { CanvasSurface } from './canvas-surface';
import { useTheme } from './theme';

/** A canvas that is painted anew when its size, the theme or one of its `inputs` changes. */
export function Layer({ size, inputs, paint }: { size: Size; inputs: unknown[]; paint(surface: Surface): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) paint(new CanvasSurface(pen, theme, size));
  }, [size.width, size.height, devicePixelRatio, theme, ...inputs]);
  return <canvas ref={canvas} style={{ width: `${size.width}px`, height: `${size.height}px` }} aria-hidden />;
}
