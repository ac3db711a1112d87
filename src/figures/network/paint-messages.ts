import { isDrop, type MessageView } from '../../model/trace/view/view';
import { kindInk, type Colour } from '../drawing/colours';
import { cross, dart } from '../drawing/shapes';
import { textWidth, type Surface } from '../drawing/surface';
import type { Target } from '../emphasis';
import { clamp, moved, QUARTER_TURN, toEdge, type Box, type Pose } from '../geometry';
import { journeyDone, LabelPlaces, messagePose } from '../message-places';
import { messageText, shortened } from '../narration';
import { paintTimer } from './glyphs';
import { timersOf, type Scene } from './scene';

const LABEL_FONT = 11;
const LABEL_HEIGHT = 17;
const LONGEST_LABEL = 20;
/** With more messages, or shorter links, only those that the current step sent are labelled. */
const MOST_LABELS = 32;
const SHORTEST_LABELLED_LINK = 56;
const SMALLEST_WITH_TIMER = 7;

interface Label {
  box: Box;
  text: string;
  angle: number;
  colour: Colour;
  state: 'new' | 'travelling' | 'dropped';
}

/** The layer that moves between steps. A message is a label with its contents where there is room, else a dart. Returns their places. */
export function paintMessages(surface: Surface, scene: Scene, time: number): Target[] {
  const { figure, outline, frame, emphasis } = scene;
  const inView = frame.inFlight.filter(
    ({ from, to }) => figure.shows(figure.points[from]) || figure.shows(figure.points[to]),
  );
  const followed = new Set(emphasis.token?.map(({ index }) => index));
  const targets: Target[] = [];
  const dropped = frame.step && isDrop(frame.step.cause) ? frame.step.received : null;
  const isNew = (message: MessageView) => message.sentIn === frame.position - 1;
  const roomy = figure.linkLength >= SHORTEST_LABELLED_LINK;
  const labelsAll = roomy && inView.length <= MOST_LABELS;
  const labelsNew = figure.radius >= 4 && (frame.step?.sentCount ?? 0) <= (roomy ? MOST_LABELS : 1);
  const roomForEach = Math.sqrt((figure.size.width * figure.size.height) / inView.length);
  const length = clamp(Math.min(figure.linkLength / 5, roomForEach / 3), 4.5, 10);

  const places = new LabelPlaces(figure.size, figure.linkLength / 3);
  const body = { width: 1.5 * figure.radius, height: 1.5 * figure.radius };
  if (roomy) for (const point of figure.points) if (figure.shows(point)) places.reserve({ ...point, ...body });
  const labels: Label[] = [];

  // The newest choose their places first.
  for (const message of [...inView, ...(dropped ? [dropped] : [])].reverse()) {
    const state =
      message === dropped
        ? 'dropped'
        : (followed.size > 0 ? followed.has(message.index) : isNew(message))
          ? 'new'
          : 'travelling';
    const colour = state === 'dropped' ? 'bad' : kindInk(outline.kinds.indexOf(message.kind));
    const done = journeyDone(message, time, outline.duration);
    const pick = { message: message.index };
    if (labelsAll || followed.has(message.index) || (labelsNew && state !== 'travelling')) {
      const text = shortened(messageText(message), LONGEST_LABEL);
      const size = { width: textWidth(text, LABEL_FONT) + 10, height: LABEL_HEIGHT };
      const pose = messagePose(figure, message, done, size);
      const box = figure.shows(pose) && places.claim(pose, size);
      if (box) {
        labels.push({ box, text, angle: pose.angle, colour, state });
        targets.push({ at: box, reach: box.width / 2, pick });
        continue;
      }
    }
    const pose = messagePose(figure, message, done, { width: length, height: length });
    targets.push({ at: pose, reach: length, pick });
    if (state === 'dropped') surface.draw(cross(pose, 5), { stroke: colour, width: 2.2 });
    else surface.draw([dart(tipOf(pose, length, figure.linkLength < length), length)], { fill: colour });
  }
  if (figure.radius >= SMALLEST_WITH_TIMER) paintTimers(surface, scene, time);
  for (const label of labels) paintLabel(surface, label);
  return targets;
}

/** Where processes stand shoulder to shoulder, messages keep to the right of them so as to hide none. */
function tipOf(pose: Pose, length: number, crowded: boolean): Pose {
  const { x, y } = moved(crowded ? moved(pose, pose.angle + QUARTER_TURN, length + 3) : pose, pose.angle, length / 2);
  return { x, y, angle: pose.angle };
}

function paintLabel(surface: Surface, { box, text, angle, colour, state }: Label): void {
  // A nose shows which way the message is going while it stands still, and a cross where it ended.
  const nose = { ...moved(box, angle, toEdge(box, angle) + 7), angle };
  if (state !== 'dropped') surface.draw([dart(nose, 9)], { fill: colour });
  surface.draw([{ kind: 'box', box, rounding: 5 }], {
    fill: state === 'new' ? colour : 'paper',
    stroke: colour,
    width: 1.2,
    dash: state === 'dropped' ? 3 : undefined,
  });
  if (state === 'dropped') surface.draw(cross(nose, 4.5), { stroke: colour, width: 2.2 });
  surface.write(text, box, { size: LABEL_FONT, face: 'code', colour: state === 'new' ? 'paper' : colour });
}

/** Each process shows the timer that will fire first, on its outer side. */
function paintTimers(surface: Surface, { figure, outline, frame }: Scene, time: number): void {
  const timers = timersOf(outline);
  figure.points.forEach((point, process) => {
    const dueOf = (timer: number) => Number(frame.values[timer][process] ?? Infinity);
    const [timer] = timers.filter((one) => dueOf(one) < Infinity).sort((one, other) => dueOf(one) - dueOf(other));
    if (timer === undefined) return;
    // A search's schedule has no clock to run down.
    const left = outline.untimed ? 0.75 : clamp((dueOf(timer) - time) / outline.longestWaits[timer], 0, 1) || 0;
    const centre = moved(point, figure.clearSide(process) + QUARTER_TURN / 2, figure.radius * 1.15);
    paintTimer(surface, centre, clamp(figure.radius * 0.36, 3.5, 6.5), left);
  });
}
