import { isSweep } from '../model/sweep-result';
import type { ViewedRun, ViewedStudy, ViewedSweep } from './panel';

export function isViewedSweep(study: ViewedStudy): study is ViewedSweep {
  return isSweep(study.result);
}

/** The single run, or the run of a sweep that is open. */
export function runOf(study: ViewedStudy): ViewedRun | undefined {
  return isViewedSweep(study) ? study.opened?.run : study;
}

export function withRun(study: ViewedStudy, run: ViewedRun): ViewedStudy {
  return isViewedSweep(study) ? { ...study, opened: study.opened && { pick: study.opened.pick, run } } : run;
}

/** Whether a run of a sweep has been asked for and has not come yet. */
export function isOpening(study: ViewedStudy): boolean {
  const opened = isViewedSweep(study) ? study.opened : undefined;
  return opened !== undefined && opened.run === undefined && opened.refusal === undefined;
}

/** What is left when the process that holds the traces has gone. */
export function withoutTrace(study: ViewedStudy, reason: string): ViewedStudy {
  if (isViewedSweep(study)) return { ...study, opened: study.opened && { pick: study.opened.pick, refusal: reason } };
  return study.tracing.state === 'absent' ? study : { ...study, tracing: { state: 'absent', reason } };
}
