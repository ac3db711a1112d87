import { lending } from '../jobs/modules/loaded';
import { planJob } from '../jobs/plan';
import { runScenario } from '../jobs/run';
import { runSweep } from '../jobs/study';
import { Cores, inThisThread } from '../jobs/sweep/executors';
import type { Algorithm, Protocol } from '../model/algorithm';
import type { RunResult } from '../model/result';
import { soleRun, type Study } from '../model/study';
import type { SweepResult } from '../model/sweep-result';
import { listed } from '../model/wording';
import { problemsOf, ScenarioError, USUAL_FILE } from './parse';

export interface Options {
  /** The text's path. The files that it names are looked for beside it, or else in the working directory. */
  file?: string;
  /** Which scenario, where the text has several. */
  scenario?: string;
  /** Replaces the scenario's own. */
  seed?: number;
  /** For a text with no `algorithm` statement. Its runs stay in this thread, because an object cannot leave it. */
  algorithm?: Algorithm | Protocol;
  /** The threads for many runs. One for each core by default. */
  jobs?: number;
  /** Ends many runs early. The result is then of those that had finished. */
  signal?: AbortSignal;
}

/** Runs one election. */
export function run(text: string, options: Options = {}): Promise<RunResult> {
  return withStudy(text, options, false, async (study) => {
    const scenario = soleRun(study);
    if (scenario === undefined) throw new ScenarioError(`"${study.name}" is more than one run. Use sweep or verify.`);
    return runScenario(scenario);
  });
}

/** Does every run that a scenario asks for, and gives their statistics at each point. */
export function sweep(text: string, options: Options = {}): Promise<SweepResult> {
  return withStudy(text, options, false, (study) => sweepOnCores(study, options));
}

/** Searches every schedule. The verdict `ok` means verified. */
export function verify(text: string, options: Options = {}): Promise<SweepResult> {
  return withStudy(text, options, true, (study) => sweepOnCores(study, options));
}

async function sweepOnCores(study: Study, { algorithm, jobs, signal }: Options): Promise<SweepResult> {
  if (algorithm !== undefined) return runSweep(study, { executorFor: async () => inThisThread() }, { signal });
  const cores = new Cores(jobs);
  try {
    return await runSweep(study, cores, { signal });
  } finally {
    await cores.close();
  }
}

async function withStudy<Result>(
  text: string,
  options: Options,
  search: boolean,
  work: (study: Study) => Promise<Result>,
): Promise<Result> {
  if (options.algorithm === undefined) return work(studyOf(text, options, search));
  // At the end, so that the text's own lines keep their numbers.
  return lending(options.algorithm, (path) => work(studyOf(`${text}\nalgorithm "${path}"`, options, search)));
}

function studyOf(text: string, { file = USUAL_FILE, scenario, seed }: Options, search: boolean): Study {
  const plan = planJob({ text, fileName: file, scenario, seed, search });
  const errors = problemsOf(plan, text, file).filter(({ severity }) => severity === 'error');
  const lines = errors.map((error) => `${error.file}:${error.line}:${error.column}: ${error.message}`);
  if (errors.length > 0) throw new ScenarioError(lines.join('\n'), errors);
  if (plan.refusal !== undefined) throw new ScenarioError(plan.refusal);
  if (plan.studies.length === 1) return plan.studies[0];
  throw new ScenarioError(
    `Choose ${listed(
      plan.names.map((name) => `"${name}"`),
      'or',
    )} with the option \`scenario\`.`,
  );
}
