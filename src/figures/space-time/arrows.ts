import { isDrop, type MessageView } from '../../model/trace/view/view';
import { between, clamp, type Point } from '../geometry';
import { LOST_AT } from '../message-places';
import type { SpaceTimeFigure } from './figure';

/** A message's line. An end is `open` where it leads out of the picture. */
export interface Arrow {
  message: MessageView;
  from: Point;
  to: Point;
  end: 'arrives' | 'dropped' | 'open';
  /** Its other process has no lane. */
  isStub: boolean;
}

export function arrowsOf(figure: SpaceTimeFigure): Arrow[] {
  const { steps, before } = figure.stretch;
  const handled = steps.flatMap(({ received, sent }) => (received ? [received, ...sent] : sent));
  const messages = new Map([...before.inFlight, ...handled].map((message) => [message.index, message]));
  return [...messages.values()]
    .flatMap((message) => arrowOf(figure, message) ?? [])
    .flatMap((arrow) => wrapped(figure, arrow));
}

/** On a ring, a message between the last lane and the first leaves by one edge and enters by the other. */
function wrapped(figure: SpaceTimeFigure, arrow: Arrow): Arrow[] {
  const { message, from, to } = arrow;
  const { length } = figure.stretch.lanes;
  const [start, finish] = [figure.y(message.from), figure.y(message.to)];
  const isRound = figure.setting.network.shape.kind === 'ring' && length > 3 && length === figure.setting.network.size;
  if (!isRound || !(Math.abs(finish - start) > (length - 1.5) * figure.laneGap)) return [arrow];
  const [first, last] = [from, to].map(({ y }) => (y - start) / (finish - start));
  const outwards = Math.sign(start - finish) * figure.laneGap;
  const pointAt = (done: number, isLeaving: boolean) => ({
    x: between(from.x, to.x, (done - first) / (last - first) || 0),
    y: isLeaving ? start + outwards * done : finish - outwards * (1 - done),
  });
  const leaving: Arrow = {
    ...arrow,
    from: pointAt(first, true),
    to: pointAt(Math.min(last, 0.5), true),
    end: last > 0.5 ? 'open' : arrow.end,
  };
  const entering: Arrow = { ...arrow, from: pointAt(Math.max(first, 0.5), false), to: pointAt(last, false) };
  return [...(first < 0.5 ? [leaving] : []), ...(last > 0.5 ? [entering] : [])];
}

function arrowOf(figure: SpaceTimeFigure, message: MessageView): Arrow | undefined {
  const { sentIn, sentAt, endsIn, endsAt, fate } = message;
  const { steps } = figure.stretch;
  const startsHere = steps.length > 0 && sentIn >= steps[0].index;
  const endsHere = endsIn !== null && endsIn <= (steps.at(-1)?.index ?? -1);
  const from = { x: figure.x(sentIn), y: figure.y(message.from) };
  const to = { x: figure.x(endsIn ?? Infinity), y: figure.y(message.to) };
  const end = !endsHere ? 'open' : isDrop(fate) ? 'dropped' : 'arrives';
  const stub = Math.min(figure.laneGap * 0.6, 12) * Math.sign(message.to - message.from);
  if (Number.isNaN(to.y))
    return startsHere
      ? { message, from, to: { x: from.x + 7, y: from.y + stub }, end: 'open', isStub: true }
      : undefined;
  if (Number.isNaN(from.y))
    return endsHere ? { message, from: { x: to.x - 7, y: to.y - stub }, to, end, isStub: true } : undefined;

  // Where the picture cuts a journey, the line has come as far as the message has by then.
  const doneBy = (time: number) => clamp((time - sentAt) / ((endsAt ?? Infinity) - sentAt), 0.1, 0.9) || 0.5;
  const [first, last] = [startsHere ? 0 : doneBy(figure.start), endsHere ? 1 : doneBy(figure.end)];
  const reach = fate === 'loss' || fate === 'cut' ? LOST_AT : 1;
  const yAt = (done: number) => between(from.y, to.y, done * reach);
  return { message, from: { x: from.x, y: yAt(first) }, to: { x: to.x, y: yAt(last) }, end, isStub: false };
}
