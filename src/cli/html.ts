import { basename } from 'node:path';
import { notableTraces } from '../jobs/notable-traces';
import { pageWith } from '../jobs/page';
import { traceScenario } from '../jobs/trace';
import type { Study } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';

const MERGED = { state: 'absent', reason: 'A page of merged shards holds no traces.' } as const;

/** Merged shards have no studies, so nothing can be run again for its trace. */
export function pageOf(inputs: string[], finished: { study?: Study; result: StudyResult }[]): string {
  return pageWith({
    fileName: inputs.map((input) => basename(input)).join(', '),
    runs: finished.map(({ study, result }) => {
      if (isSweep(result)) return { result, notable: study ? notableTraces(study, result) : {} };
      return { result, tracing: study ? traceScenario(study.points[0]) : MERGED };
    }),
  });
}
