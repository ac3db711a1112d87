import { CAUSES, type Trace } from './trace/trace';

/**
 * What happens next, where a run has a choice. Processes are given by position. A message is known by its receiver, the
 * receiver's port and its number on that channel, from 0. A choice with no time happens without the clock moving on.
 */
export type Choice =
  | { type: 'deliver'; receiver: number; port: number; number: number; time?: number }
  | { type: 'timeout'; process: number; timer: string; time?: number }
  | { type: 'crash'; process: number; time?: number };

/** Outcomes that take the place of the seed's, in the order in which they are needed. */
export interface Draws {
  rolls: number[];
  /** Each time that detectors are picked at random: their positions. */
  picks: number[][];
}

/** A run is a scenario and a script. It follows the script as far as that applies, and then the clock. */
export interface Script extends Draws {
  choices: Choice[];
  /** Of the run that it was taken from, which decided that run's losses and other draws. */
  seed?: number;
  /** It comes from a search, where messages take no time. */
  untimed?: boolean;
  /** It ends twice round a cycle of this many moves, and the run stops there as endless. */
  cycle?: number;
}

/** What a trace keeps of the script that its run followed, besides what its steps show. */
export interface Steering extends Draws {
  /** The steps at which the script, and not the scenario, crashed a process. */
  crashSteps: number[];
}

const ENDS_JOURNEY = new Set(
  (['delivery', 'loss', 'cut', 'undeliverable'] as const).map((cause) => CAUSES.indexOf(cause)),
);

/** By message, in order of sending: its receiver, the receiver's port and its number on the channel. */
export function addressesOf({
  setting: { network },
  steps,
  messages,
}: Trace): (message: number) => Omit<Extract<Choice, { type: 'deliver' }>, 'time'> {
  const ends = new Int32Array(messages.port.length);
  const numbers = new Int32Array(messages.port.length);
  const sent = new Int32Array(network.peer.length);
  steps.process.forEach((sender, step) => {
    for (let message = steps.firstMessage[step]; message < steps.firstMessage[step + 1]; message++) {
      ends[message] = network.firstEnd[sender] + messages.port[message];
      numbers[message] = sent[ends[message]]++;
    }
  });
  return (message) => ({
    type: 'deliver',
    receiver: network.peer[ends[message]],
    port: network.peerPort[ends[message]],
    number: numbers[message],
  });
}

/** The script that repeats a trace's first `length` steps. */
export function scriptOf(trace: Trace, length = trace.steps.time.length): Script {
  const { steps, setting, steering } = trace;
  const addressOf = addressesOf(trace);
  const crashSteps = new Set(steering?.crashSteps);
  const choices: Choice[] = [];
  for (let step = 0; step < length; step++) {
    const [process, subject] = [steps.process[step], steps.subject[step]];
    const when = setting.untimed ? {} : { time: steps.time[step] };
    if (ENDS_JOURNEY.has(steps.cause[step])) choices.push({ ...addressOf(subject), ...when });
    else if (CAUSES[steps.cause[step]] === 'timeout')
      choices.push({ type: 'timeout', process, timer: setting.variables[subject].name, ...when });
    else if (crashSteps.has(step)) choices.push({ type: 'crash', process, ...when });
  }
  return { choices, rolls: steering?.rolls ?? [], picks: steering?.picks ?? [], untimed: setting.untimed };
}
