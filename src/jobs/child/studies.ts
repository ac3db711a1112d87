import { soleRun, type Study } from '../../model/study';
import type { StudyResult, SweepResult } from '../../model/sweep-result';
import type { FromChild, JobOrder } from '../../protocol/job';
import { planJob } from '../plan';
import { seekFailure, showsFailure } from '../seek-failure';
import { runStudy } from '../study';
import { Cores } from '../sweep/executors';

export const PROGRESS_GAP_MS = 100;
/** A partial result may take one part in this many of the time, however many points it has. */
const THRIFT = 20;

interface StudyWatch {
  /** Its index in the job. */
  run: number;
  send(message: FromChild): unknown;
  /** Ends a sweep early. */
  isEnough?(soFar: SweepResult): boolean;
}

/** Does what an order asks with its studies, in a job's process. */
export async function runStudies(
  order: JobOrder,
  studies: Study[],
  send: StudyWatch['send'],
): Promise<{ results: StudyResult[]; remark?: string }> {
  const cores = new Cores();
  try {
    if (order.goal === 'fail' && studies.length === 1) {
      const searchable = planJob({ ...order, search: true }).studies.at(0);
      const { result, remark } = await seekFailure(studies[0], searchable, (study) =>
        runAndReport(study, cores, { run: 0, send, isEnough: showsFailure }),
      );
      return { results: [result], remark };
    }
    const results: StudyResult[] = [];
    const hasSweep = studies.some((study) => !soleRun(study));
    for (const [run, study] of studies.entries()) {
      results.push(await runAndReport(study, cores, { run, send }));
      if (hasSweep) send({ type: 'ended', run, result: results[run] });
    }
    return { results };
  } finally {
    await cores.close();
  }
}

/** It reports how far it has come, no more often than is worth showing. */
async function runAndReport(study: Study, cores: Cores, { run, send, isEnough }: StudyWatch): Promise<StudyResult> {
  const enough = new AbortController();
  const heading = { type: 'progress', scenario: study.name, isSearch: study.points[0].search } as const;
  let soFar: SweepResult | undefined;
  let postponed: NodeJS.Timeout | undefined;
  // Most studies end sooner, and their first points would only flash by.
  let due = performance.now() + PROGRESS_GAP_MS;

  function report(events: number, latest?: () => SweepResult): void {
    const began = performance.now();
    if (latest) clearTimeout(postponed);
    // These may be the last runs for a long time, as when a far larger point comes next.
    if (latest && began < due) postponed = setTimeout(report, due - began, 0, latest);
    if (began < due) return;
    soFar = latest?.() ?? soFar;
    send({ ...heading, events, soFar });
    if (soFar && isEnough?.(soFar)) enough.abort();
    due = began + Math.max(PROGRESS_GAP_MS, THRIFT * (performance.now() - began));
  }

  if (!soleRun(study)) send({ type: 'began', run, study });
  send({ ...heading, events: 0 });
  return runStudy(study, cores, {
    signal: enough.signal,
    onProgress: (events) => report(events),
    onRuns: (runs, planned, latest) => runs < planned && report(0, latest),
  }).finally(() => clearTimeout(postponed));
}
