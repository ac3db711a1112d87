import type { OnProgress } from '../engine/timeline';
import type { Scenario } from '../model/scenario';
import { soleRun, type Study } from '../model/study';
import { isSweep, type StudyResult, type SweepResult } from '../model/sweep-result';
import { runScenario } from './run';
import type { Cores } from './sweep/executors';
import { outlineOf } from './sweep/outline';
import { singleOut } from './sweep/single-out';
import { summarise } from './sweep/summary';
import { Schedule, sweep, type SweepOptions } from './sweep/sweep';

export interface StudyOptions extends Pick<SweepOptions, 'signal' | 'onRows'> {
  /** Hears of the events of a single run, or the states of a single search. */
  onProgress?: OnProgress;
  /** Called as a sweep fills. `soFar` costs time, so call it only as often as it is shown. */
  onRuns?(runs: number, planned: number, soFar: () => SweepResult): void;
}

/** Runs whatever a study is: one election, a sweep or a search. */
export async function runStudy(
  study: Study,
  cores: Pick<Cores, 'executorFor'>,
  options: StudyOptions = {},
): Promise<StudyResult> {
  const scenario = soleRun(study);
  return scenario === undefined ? runSweep(study, cores, options) : runScenario(scenario, options.onProgress);
}

export async function runSweep(
  study: Study,
  cores: Pick<Cores, 'executorFor'>,
  { onProgress, onRuns, ...options }: StudyOptions = {},
): Promise<SweepResult> {
  const schedule = new Schedule(study);
  const executor = await cores.executorFor(schedule, onProgress);
  const outline = outlineOf(schedule);
  const planned = schedule.runs;
  const onBlock: SweepOptions['onBlock'] = (tallies, runs) =>
    onRuns?.(runs, planned, () => summarise(outline, tallies));
  return summarise(outline, await sweep(schedule, executor, { ...options, onBlock }));
}

export const NOTABLE_RUNS = ['failing', 'cheapest', 'dearest'] as const;
export type NotableRun = (typeof NOTABLE_RUNS)[number];

/** A run of a study that is worth a look, as a scenario of its own. By default the first that fails, or else the dearest. */
export function notableRun(study: Study, result: StudyResult, wanted?: NotableRun): Scenario | undefined {
  if (!isSweep(result)) return study.points[0];
  const failing = result.points.findIndex((point) => point.failing !== null);
  if (wanted === 'failing' || (wanted === undefined && failing >= 0)) {
    const run = result.points[failing]?.failing;
    return run ? singleOut(study.points[failing], run) : undefined;
  }
  const extremes = result.points.flatMap(({ quantities: { messages } }, point) => {
    if (messages === undefined) return [];
    return wanted === 'cheapest'
      ? { point, run: messages.lowest, rank: -messages.min }
      : { point, run: messages.highest, rank: messages.max ?? Infinity };
  });
  const best = extremes.reduce(
    (one, other) => (one === undefined || other.rank > one.rank ? other : one),
    extremes.at(0),
  );
  return best && singleOut(study.points[best.point], best.run);
}
