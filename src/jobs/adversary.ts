import type { OnProgress } from '../engine/timeline';
import { addressesOf, scriptOf, type Choice } from '../model/choices';
import type { Scenario } from '../model/scenario';
import { CAUSES, type Trace } from '../model/trace/trace';
import { TraceReader } from '../model/trace/reader/reader';
import type { Move, Steered } from '../protocol/panel';
import type { OpenRun } from './export';
import { runScenario } from './run';
import { traceScenario } from './trace';

/** A run whose scenario is at hand, so that it can be run again with other choices. */
export interface LiveRun extends OpenRun {
  scenario: Scenario;
  steered?: Steered;
  /** What each move so far replaced, and the position at which it was made. */
  undone?: { scenario: Scenario; position: number }[];
}

/** The run that repeats this one up to the move, makes it, and then goes on by the clock. */
export function afterMove(run: LiveRun, move: Move, onProgress?: OnProgress): LiveRun {
  const undone = [...(run.undone ?? [])];
  if (move.type === 'undo') {
    const { scenario, position } = undone.pop() ?? { scenario: run.scenario, position: 0 };
    return { ...played(scenario, onProgress), undone, steered: { moves: undone.length, position } };
  }
  const { trace } = run.reader;
  const { position } = move;
  const script = scriptOf(trace, position);
  const what: Choice =
    move.type === 'crash' ? { type: 'crash', process: move.process } : addressesOf(trace)(move.message);
  script.choices.push(trace.setting.untimed ? what : { ...what, time: momentAfter(trace, position) });
  // The published bounds count on nobody crashing.
  const assumptionsHold = run.scenario.assumptionsHold && move.type !== 'crash';
  const next = played({ ...run.scenario, script, assumptionsHold }, onProgress);
  undone.push({ scenario: run.scenario, position });

  // Whatever the scenario itself has due at that instant comes first, so the move may be a few steps on.
  const step = move.type === 'crash' ? next.reader.trace.steering?.crashSteps.at(-1) : next.reader.endOf(move.message);
  return { ...next, undone, steered: { moves: undone.length, position: Math.max(position, (step ?? -1) + 1) } };
}

/** At one instant a crash or a delivery goes before a notice or a tick, so a move that follows one must be a hair later. */
function momentAfter({ steps }: Trace, position: number): number {
  const time = steps.time[position - 1] ?? 0;
  for (let step = position - 1; steps.time[step] === time; step--) {
    if (['notice', 'tick'].includes(CAUSES[steps.cause[step]])) return time + Math.max(time, 1) * Number.EPSILON;
  }
  return time;
}

function played(scenario: Scenario, onProgress?: OnProgress): LiveRun {
  const result = runScenario(scenario, onProgress);
  const tracing = traceScenario(scenario);
  if (tracing.state !== 'recorded') throw new Error('A run that had a trace has none after a move.');
  return { scenario, result, reader: new TraceReader(tracing.trace) };
}
