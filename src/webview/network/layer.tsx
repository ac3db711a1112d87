import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../figures/geometry';
import { freshPen, type Pen } from './pen';

/** A canvas that is painted anew when its size or one of its `inputs` changes. */
export function Layer({ size, inputs, paint }: { size: Size; inputs: unknown[]; paint(pen: Pen): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = freshPen(canvas.current, size);
    if (pen) paint(pen);
  }, [size.width, size.height, devicePixelRatio, ...inputs]);
  return <canvas ref={canvas} style={{ width: `${size.width}px`, height: `${size.height}px` }} aria-hidden />;
}
