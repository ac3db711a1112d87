import { clamp, type Point, type Size } from './geometry';

/** A magnification about the middle of a view, and then a shift in pixels. */
export interface Zoom extends Point {
  scale: number;
}

export const UNZOOMED: Zoom = { scale: 1, x: 0, y: 0 };

/** The figure's edge stops at the middle of the view, so that it cannot be lost. */
export function panned({ scale, x, y }: Zoom, by: Point, { width, height }: Size): Zoom {
  const [across, down] = [(scale * width) / 2, (scale * height) / 2];
  return { scale, x: clamp(x + by.x, -across, across), y: clamp(y + by.y, -down, down) };
}

/** What lies under `about` stays there. The limit lets one read a ring of this many processes. */
export function zoomed(zoom: Zoom, factor: number, view: Size, processes: number, about?: Point): Zoom {
  const scale = clamp(zoom.scale * factor, 1, 4 + processes / 10);
  if (scale === 1) return UNZOOMED;
  const fixed = about ? { x: about.x - view.width / 2, y: about.y - view.height / 2 } : { x: 0, y: 0 };
  const growth = scale / zoom.scale - 1;
  return panned({ ...zoom, scale }, { x: (zoom.x - fixed.x) * growth, y: (zoom.y - fixed.y) * growth }, view);
}
