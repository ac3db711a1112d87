import { LEADER } from '../../process';
import { CAUSES, STATUS_VARIABLE, type Trace } from '../trace';
import { valueOf } from './messages';
import { isFault, type FaultMark, type Reign, type TraceOutline } from '../view/view';

const PARTS = 120;
const MOST_REIGNS = 2000;
/** Of all the resource curves together. */
const MOST_FACTOR_POINTS = 20_000;

/** Reduces a trace to what a viewer shows of the whole run at once. Its size does not grow with the trace's length. */
export function outlineOf(trace: Trace): TraceOutline {
  const { setting, steps, messages, cells, shapes, changes } = trace;
  const length = steps.time.length;
  const duration = steps.time[length - 1] ?? 0;
  const traffic = setting.kinds.map(() => new Array<number>(PARTS).fill(0));
  const rowOfShape = shapes.map(({ kind }) => traffic[setting.kinds.indexOf(kind)]);
  const faulty = CAUSES.map(isFault);
  const isTimer = setting.variables.map(({ owner }) => owner === 'timer');
  const longestWaits = setting.variables.map(() => 0);
  const faults = new Map<number, FaultMark>();
  const reigns: Reign[] = [];
  const reigning = new Map<number, Reign>();

  for (let step = 0; step < length; step++) {
    const time = steps.time[step];
    const process = steps.process[step];
    const part = duration === 0 ? 0 : Math.min(Math.floor((time / duration) * PARTS), PARTS - 1);
    for (let sent = steps.firstMessage[step]; sent < steps.firstMessage[step + 1]; sent++) {
      rowOfShape[cells[messages.content[sent]]][part]++;
    }
    if (faulty[steps.cause[step]]) {
      const key = part * CAUSES.length + steps.cause[step];
      const mark = faults.get(key) ?? { step, time, process, cause: CAUSES[steps.cause[step]], count: 0 };
      mark.count++;
      faults.set(key, mark);
    }
    for (let change = steps.firstChange[step]; change < steps.firstChange[step + 1]; change++) {
      const variable = changes.variable[change];
      const cell = changes.cell[change];
      if (isTimer[variable]) {
        const wait = Number(valueOf(trace, cell)) - time;
        if (wait > longestWaits[variable] && wait < Infinity) longestWaits[variable] = wait;
      }
      if (variable !== STATUS_VARIABLE) continue;
      const ended = reigning.get(process);
      if (ended) Object.assign(ended, { end: time, endStep: step });
      reigning.delete(process);
      if (cell !== LEADER || reigns.length === MOST_REIGNS) continue;
      const reign = { process, step, start: time, end: duration, endStep: length };
      reigns.push(reign);
      reigning.set(process, reign);
    }
  }
  const mostEach = Math.max(2, Math.min(2 * PARTS, Math.floor(MOST_FACTOR_POINTS / trace.factors.length)));
  const factors = Array.from(trace.factors, (curve = []) => thinned(curve, mostEach));
  return { ...setting, steps: length, duration, traffic, faults: [...faults.values()], reigns, factors, longestWaits };
}

/** Keeps the first and the last point in each of some equal stretches of time. A factor never rises, so no peak is lost. */
function thinned(curve: number[], most: number): number[] {
  if (curve.length <= 2 * most) return curve;
  const stretches = Math.floor(most / 2);
  const span = curve[curve.length - 2] || 1;
  const stretchAt = (index: number) => Math.min(Math.floor((curve[index] / span) * stretches), stretches - 1);
  return curve.filter((_, index) => {
    const point = index - (index % 2);
    return stretchAt(point) !== stretchAt(point - 2) || stretchAt(point) !== stretchAt(point + 2);
  });
}
