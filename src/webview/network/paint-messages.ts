import { clamp, moved, QUARTER_TURN, toEdge, type Pose } from '../../figures/geometry';
import { journeyDone, LabelPlaces, messagePose, type Box } from '../../figures/message-places';
import { messageText } from '../../figures/narration';
import type { MessageView } from '../../model/trace-view';
import { fillCentredText, fillDart, shortened, type Pen } from './pen';
import type { Scene } from './scene';

const LABEL_FONT = 11;
const LABEL_HEIGHT = 17;
const LONGEST_LABEL = 22;
/** With more messages, or shorter links, only those that the current step sent are labelled. */
const MOST_LABELS = 32;
const SHORTEST_LABELLED_LINK = 56;

/** The layer that moves between steps. A message is a label with its contents where there is room, else a dart. */
export function paintMessages(pen: Pen, scene: Scene, time: number): void {
  const { palette, figure, outline, frame } = scene;
  const isNew = (message: MessageView) => message.sentIn === frame.position - 1;
  const roomy = figure.linkLength >= SHORTEST_LABELLED_LINK;
  const labelsAll = roomy && frame.inFlightCount <= MOST_LABELS;
  const labelsNew = figure.radius >= 4 && (frame.step?.sentCount ?? 0) <= (roomy ? MOST_LABELS : 1);
  const roomForEach = Math.sqrt((figure.size.width * figure.size.height) / frame.inFlight.length);
  const dart = clamp(Math.min(figure.linkLength / 5, roomForEach / 3), 4.5, 10);

  const places = new LabelPlaces(figure.size, figure.linkLength / 3);
  if (roomy)
    for (const point of figure.points)
      places.reserve({ ...point, width: 1.5 * figure.radius, height: 1.5 * figure.radius });
  const labels: (() => void)[] = [];
  pen.font = `${LABEL_FONT}px ${palette.codeFont}`;

  // The newest choose their places first.
  for (const message of frame.inFlight.toReversed()) {
    const colour = palette.kinds[outline.kinds.indexOf(message.kind) % palette.kinds.length];
    const done = journeyDone(message, time, outline.duration);
    if (labelsAll || (labelsNew && isNew(message))) {
      const text = shortened(messageText(message), LONGEST_LABEL);
      const size = { width: pen.measureText(text).width + 10, height: LABEL_HEIGHT };
      const pose = messagePose(figure, message, done, size);
      const box = places.claim(pose, size);
      if (box) {
        labels.push(() =>
          paintLabel(pen, palette.paper, colour, { box, text, angle: pose.angle, solid: isNew(message) }),
        );
        continue;
      }
    }
    const pose = messagePose(figure, message, done, { width: dart, height: dart });
    pen.fillStyle = colour;
    fillDart(pen, tipOf(pose, dart, figure.linkLength < dart), dart);
  }
  for (const paint of labels) paint();
}

/** Where processes stand shoulder to shoulder, messages keep to the right of them so as to hide none. */
function tipOf(pose: Pose, length: number, crowded: boolean): Pose {
  const middle = crowded ? moved(pose, pose.angle + QUARTER_TURN, length + 3) : pose;
  return { ...moved(middle, pose.angle, length / 2), angle: pose.angle };
}

function paintLabel(
  pen: Pen,
  paper: string,
  colour: string,
  label: { box: Box; text: string; angle: number; solid: boolean },
): void {
  const { box, text, angle, solid } = label;
  // A nose shows which way the message is going while it stands still.
  pen.fillStyle = colour;
  fillDart(pen, { ...moved(box, angle, toEdge(box, angle) + 7), angle }, 9);

  pen.beginPath();
  pen.roundRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height, 5);
  Object.assign(pen, { fillStyle: solid ? colour : paper, strokeStyle: colour, lineWidth: 1.2 });
  pen.fill();
  pen.stroke();
  pen.fillStyle = solid ? paper : colour;
  fillCentredText(pen, text, box, LABEL_FONT);
}
