import { allPicks } from '../figures/plots/picks';
import { keyOf, type RunPick } from '../model/plot-view';
import type { Study } from '../model/study';
import type { SweepResult } from '../model/sweep-result';
import type { EmbeddedRun } from '../protocol/page';
import { runScenario } from './run';
import { singleOut } from './sweep/single-out';
import { traceScenario } from './trace';

/** Of one sweep. The weight is about the steps and the links of its runs together. */
const ROOM = { runs: 100, weight: 60_000 };

/** As many of the runs that a sweep's view can open as a page has room for, by `keyOf`. Those that fail come first. */
export function notableTraces(study: Study, result: SweepResult): Record<string, EmbeddedRun> {
  const traces = new Map<string, EmbeddedRun>();
  let room = ROOM.weight;
  for (const pick of allPicks(result)) {
    const weight = weightOf(study, result, pick);
    if (traces.size === ROOM.runs || weight > room || traces.has(keyOf(pick))) continue;
    room -= weight;
    const scenario = singleOut(study.points[pick.point], pick.run);
    traces.set(keyOf(pick), { result: runScenario(scenario), tracing: traceScenario(scenario) });
  }
  return Object.fromEntries(traces);
}

/** Known without running it again. */
function weightOf(study: Study, { points }: SweepResult, { point, run: { run, script } }: RunPick): number {
  const { n, m, cutShort, quantities } = points[point];
  const messages = cutShort?.first.run === run ? undefined : quantities.messages?.max;
  return n + m + (script?.choices.length ?? messages ?? study.points[point].limit);
}
