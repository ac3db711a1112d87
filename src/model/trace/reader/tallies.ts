import { STATUSES } from '../../process';
import { CAUSES, ROUND_VARIABLE, STATUS_VARIABLE } from '../trace';
import type { MessageIndex } from './messages';
import type { ProcessTally, RoundTally, Tallies } from '../view/view';

const DELIVERY = CAUSES.indexOf('delivery');
const MOST_ROUNDS = 2000;

/**
 * Sums a trace by process and by round. A message belongs to the round that its sender has just entered, or else to that
 * of the message which it answers or relays: a relay's own round is long past.
 */
export function talliesOf(index: MessageIndex): Tallies {
  const { steps, changes, initial, setting } = index.trace;
  const processes = setting.ids.map((_, process): ProcessTally => ({
    process,
    sent: 0,
    received: 0,
    status: STATUSES[initial[process]],
    since: null,
  }));
  const rounds = new Map<number, RoundTally>();
  const roundOfProcess = new Int32Array(processes.length);
  const roundOfStep = new Int32Array(steps.time.length);

  for (let step = 0; step < roundOfStep.length; step++) {
    const tally = processes[steps.process[step]];
    if (tally === undefined) continue;
    const isDelivery = steps.cause[step] === DELIVERY;
    let round = isDelivery ? roundOfStep[index.sentIn[steps.subject[step]]] : roundOfProcess[tally.process];
    for (let change = steps.firstChange[step]; change < steps.firstChange[step + 1]; change++) {
      const cell = changes.cell[change];
      if (changes.variable[change] === STATUS_VARIABLE)
        Object.assign(tally, { status: STATUSES[cell], since: steps.time[step] });
      if (changes.variable[change] !== ROUND_VARIABLE || cell <= 0) continue;
      round = roundOfProcess[tally.process] = cell;
      const entered = rounds.get(round) ?? { round, step, start: steps.time[step], entrants: 0, messages: 0 };
      entered.entrants++;
      if (rounds.size < MOST_ROUNDS) rounds.set(round, entered);
    }
    const sent = steps.firstMessage[step + 1] - steps.firstMessage[step];
    tally.sent += sent;
    if (isDelivery) tally.received++;
    roundOfStep[step] = round;
    const current = round > 0 ? rounds.get(round) : undefined;
    if (current) current.messages += sent;
  }
  return { processes, rounds: [...rounds.values()].sort((one, other) => one.round - other.round) };
}
