import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { notableTraces } from '../jobs/notable-traces';
import { traceScenario } from '../jobs/trace';
import type { Study } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';
import { standalonePage } from '../protocol/page';

const MERGED = { state: 'absent', reason: 'A page of merged shards holds no traces.' } as const;

/** Merged shards have no studies, so nothing can be run again for its trace. */
export function pageOf(inputs: string[], finished: { study?: Study; result: StudyResult }[]): string {
  const bundled = (name: string): string => readFileSync(join(__dirname, name), 'utf8');
  return standalonePage({
    nonce: randomBytes(18).toString('base64'),
    script: bundled('viewer.js'),
    style: bundled('viewer.css'),
    fileName: inputs.map((input) => basename(input)).join(', '),
    runs: finished.map(({ study, result }) => {
      if (isSweep(result)) return { result, notable: study ? notableTraces(study, result) : {} };
      return { result, tracing: study ? traceScenario(study.points[0]) : MERGED };
    }),
  });
}
