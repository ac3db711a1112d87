import { readFileSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import { referenceTo } from '../../jobs/find-file';
import { loadedAlgorithm } from '../../jobs/modules/loaded';
import { runScenario } from '../../jobs/run';
import { notableRun } from '../../jobs/study';
import { printScenario } from '../../language/print';
import type { Use } from '../../model/parameters';
import type { RunResult } from '../../model/result';
import type { Scenario } from '../../model/scenario';
import type { Study } from '../../model/study';
import { isSweep, type StudyResult } from '../../model/sweep-result';
import { TRACE_EXTENSION } from '../../model/trace/file/file';
import { traceFileOf } from '../traces';
import { commonFolder } from './submissions';

export interface ReplayRequest {
  /** Where the files will be. */
  folder: string;
  stem: string;
  reference: Use;
}

/** By path within the folder. */
export type ReplayFiles = Record<string, Uint8Array | string>;

/**
 * A failing run's trace, a scenario that repeats it, and copies of the files which that needs, so that the folder can be
 * handed back as it is. Nothing where no one run is at fault, as for a mean.
 */
export function replayOf(study: Study, result: StudyResult, request: ReplayRequest): ReplayFiles | undefined {
  const failing = notableRun(study, result, 'failing');
  if (failing === undefined) return undefined;
  const graded = isSweep(result) ? runScenario(failing) : result;
  if (graded.outcome !== 'failed') return undefined;

  const { folder, stem, reference } = request;
  const { terms, ...unheld } = failing.algorithm;
  const copies = namesOfCopies(failing);
  const file = (path: string): string => (copies.has(path) ? `./${copies.get(path)}` : referenceTo(path, folder));
  const alone = { ...failing, algorithm: unheld, preference: failing.preference ?? terms?.elects };
  // Where it fails only on the reference's terms, the scenario must name the reference.
  const failsAlone = unheld.module === undefined || troubleOf(runScenario(alone)) === troubleOf(graded);
  const command = `elect run ${stem}.elect${failsAlone ? '' : ` --algorithm "${file(unheld.module ?? '')}"`}`;
  const named = failsAlone ? alone : { ...alone, algorithm: reference };
  // A replay would go round its cycle up to the limit, where a search of its one input knows that it is one.
  const text = graded.violations.some(({ kind }) => kind === 'endless')
    ? `${printScenario({ ...named, limit: study.points[0].limit }, { file })}schedules every\n`
    : printScenario(named, { file, replay: stem + TRACE_EXTENSION });
  return {
    ...Object.fromEntries([...copies].map(([path, name]) => [name, readFileSync(path)])),
    [stem + TRACE_EXTENSION]: traceFileOf(failing, graded).bytes,
    [`${stem}.elect`]: `# A run that fails "${study.name}". To repeat it: ${command}\n${text}`,
  };
}

function troubleOf({ violations, expectations, error }: RunResult): string {
  return JSON.stringify([violations.map(({ kind }) => kind), expectations.map(({ holds }) => holds), error?.message]);
}

/** By full path. The reference is never among them, as it may be the solution. */
function namesOfCopies({ algorithm: { module }, topology }: Scenario): Map<string, string> {
  const code = module === undefined ? [] : loadedAlgorithm(module).paths;
  const root = commonFolder(code);
  const names = new Map(code.map((path) => [path, relative(root, path).replaceAll(sep, '/')]));
  return topology.source === 'file' ? names.set(topology.path, basename(topology.path)) : names;
}
