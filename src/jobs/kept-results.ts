import type { Study } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';
import type { FromChild, JobOrder } from '../protocol/job';
import type { ViewedStudy } from '../protocol/panel';

/** What a job has found so far. It outlives the job's process, so that a cancelled sweep keeps its points and can open them. */
export class KeptResults {
  /** By index in the job, and only those of many runs. */
  readonly studies: (Study | undefined)[] = [];
  private results: StudyResult[] = [];
  private current = 0;

  /** `order` is absent for a saved trace. */
  constructor(readonly order?: JobOrder) {}

  hear(report: FromChild): void {
    if (report.type === 'began') {
      this.current = this.results.length = report.run;
      this.studies[report.run] = report.study;
    }
    if (report.type === 'finished') this.results = [...report.results];
    if (report.type === 'progress' && report.soFar) this.results[this.current] = report.soFar;
    if (report.type === 'ended') this.results[report.run] = report.result;
  }

  /** Nothing unless there is a sweep among them. `reason` says why single runs have no trace. */
  viewed(reason: string): ViewedStudy[] | undefined {
    if (!this.results.some(isSweep)) return undefined;
    return this.results.map((result) =>
      isSweep(result) ? { result } : { result, tracing: { state: 'absent', reason } },
    );
  }
}
