import { moved, poseAt, routeLength, type Point, type Pose, type Route, type Size } from '../../figures/geometry';

export type Pen = CanvasRenderingContext2D;

/** Clears a canvas, and gives a pen for it that measures in CSS pixels and draws as finely as the screen can. */
export function freshPen(canvas: HTMLCanvasElement | null, { width, height }: Size): Pen | undefined {
  const pen = canvas?.getContext('2d');
  if (!canvas || !pen) return undefined;
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return Object.assign(pen, { textAlign: 'center', textBaseline: 'alphabetic', lineJoin: 'round' });
}

export function strokeRoute(pen: Pen, route: Route): void {
  for (const segment of route) {
    pen.beginPath();
    if (segment.kind === 'arc') {
      const { centre, radius, start, sweep } = segment;
      pen.arc(centre.x, centre.y, radius, start, start + sweep, sweep < 0);
    } else {
      pen.moveTo(segment.from.x, segment.from.y);
      pen.lineTo(segment.to.x, segment.to.y);
    }
    pen.stroke();
  }
}

/** A dart with its point at the pose. */
export function fillDart(pen: Pen, tip: Pose, length: number): void {
  pen.beginPath();
  pen.moveTo(tip.x, tip.y);
  for (const [turn, back] of [
    [0.45, 1.1],
    [0, 0.78],
    [-0.45, 1.1],
  ]) {
    const { x, y } = moved(tip, tip.angle + turn, -back * length);
    pen.lineTo(x, y);
  }
  pen.fill();
}

/** At the rim of the process where the route ends. */
export function fillArrowhead(pen: Pen, route: Route, radius: number, length: number): void {
  const end = routeLength(route) - radius;
  // On a curve the dart lies along the part that it covers, not along the tangent at its point.
  fillDart(pen, { ...poseAt(route, end), angle: poseAt(route, end - length / 2).angle }, length);
}

/** Centres text by the height of its digits, which no baseline of the canvas does in every font. */
export function fillCentredText(pen: Pen, text: string, { x, y }: Point, fontSize: number): void {
  pen.fillText(text, x, y + fontSize * 0.36);
}

/** Long contents would hide the network. The sentence and the event list give them in full. */
export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
