import { CAUSES } from '../trace';
import type { MessageIndex } from './messages';
import { isOwnStep, type Cone } from '../view/view';

const DELIVERY = CAUSES.indexOf('delivery');
const MOST_HOPS = 1000;

/** Lamport's happened-before, found by one sweep each way. A sweep ends once it has reached every process. */
export function coneOf(index: MessageIndex, step: number): Cone {
  const { process, cause, time } = index.trace.steps;
  const { size } = index.trace.setting.network;
  const past = new Array<number>(size).fill(-1);
  const future = new Array<number>(size).fill(time.length);
  const isOwn = isOwnStep(CAUSES[cause[step]]);
  // A message that never arrives has the past of its sending, and no future.
  const origin = isOwn ? step : index.sentIn[index.endedBy(step)];
  if (origin !== undefined) past[process[origin]] = origin;
  if (isOwn) future[process[step]] = step;

  // A later sending may yet be found for a process, until the sweep has passed every process's last known one.
  for (let at = origin ?? -1, settled = 0; at >= 0 && settled < size; at--) {
    if (past[process[at]] === at) settled++;
    if (cause[at] !== DELIVERY || at > past[process[at]]) continue;
    const sending = index.sentIn[index.endedBy(at)];
    past[process[sending]] = Math.max(past[process[sending]], sending);
  }
  for (let at = step + 1, reached = 1; isOwn && at < time.length && reached < size; at++) {
    if (cause[at] !== DELIVERY || future[process[at]] <= at) continue;
    const sending = index.sentIn[index.endedBy(at)];
    if (future[process[sending]] > sending) continue;
    future[process[at]] = at;
    reached++;
  }
  return { step, past, future };
}

/** The hops of the token that a message carries, before and after it, in order of sending. */
export function hopsOf(index: MessageIndex, message: number): number[] {
  const { cause } = index.trace.steps;
  const hops = [message];
  for (let hop = message; hops.length < MOST_HOPS / 2; hops.push(hop)) {
    const before = index.endedBy(index.sentIn[hop]);
    if (before < 0 || !carriesOn(index, before, hop)) break;
    hop = before;
  }
  // A flood branches, so this walks a tree.
  const onwards = [message];
  for (const hop of onwards) {
    const arrival = index.endsIn[hop];
    if (cause[arrival] !== DELIVERY || hops.length + onwards.length > MOST_HOPS) continue;
    onwards.push(...index.sentBy(arrival, MOST_HOPS).filter((next) => carriesOn(index, hop, next)));
  }
  return [...hops, ...onwards.slice(1)].sort((one, other) => one - other);
}

/** A token is known by its first field, which is an ID, even as its kind changes. With no such field, by its kind. */
function carriesOn(index: MessageIndex, arrived: number, sent: number): boolean {
  const [name, sentName] = [arrived, sent].map((message) => Object.values(index.fields(message))[0]);
  return typeof name === 'number' ? name === sentName : index.kind(arrived) === index.kind(sent);
}
