import { notableRun, runStudy, type NotableRun } from '../jobs/study';
import { Cores } from '../jobs/sweep/executors';
import type { Study } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';
import { BAD_INPUT } from './exit-status';
import { checkTarget } from './files';
import type { PlotOptions } from './plots';
import { Progress } from './progress';
import { Reporter } from './reporter';
import { isBad, loadSource, printProblems, type Source } from './sources';

export interface RunOptions extends PlotOptions {
  scenario?: string;
  seed?: number;
  jobs?: number;
  json?: boolean;
  csv?: string;
  html?: string;
  plots?: string;
  trace?: string;
  pick?: NotableRun;
  shard?: { index: number; count: number };
}

export interface Finished {
  study: Study;
  result: StudyResult;
}

/** The modules for files and figures load only when an option asks for them, because a small run is mostly start-up. */
export async function run(paths: string[], options: RunOptions, search = false): Promise<number> {
  const { scenario, seed, jobs, json, csv, html, plots, trace, shard } = options;
  const sources = holding(paths.map((path) => loadSource(path, { scenario, seed, search })));
  sources.forEach(printProblems);
  if (sources.some(isBad)) return BAD_INPUT;
  for (const [option, target] of Object.entries({ csv, html, trace }))
    if (target !== undefined) checkTarget(`--${option}`, target, paths);
  const studies = sources.flatMap((source) => source.studies);
  if (trace !== undefined) (await import('./traces')).onlyScenario('--trace', studies);

  if (plots !== undefined) (await import('./plots')).makeFolder(plots);

  const cores = new Cores(jobs);
  const table = csv === undefined ? undefined : new (await import('./csv')).Table(csv, studies);
  const progress = new Progress();
  try {
    if (shard !== undefined)
      return await (await import('./shards')).runShard(sources, shard, { cores, table, progress });
    const reporter = new Reporter(json === true);
    const finished: Finished[] = [];
    for (const { source, study } of sources.flatMap((source) => source.studies.map((study) => ({ source, study })))) {
      if (progress.isCancelled) break;
      const result = await progress.during(study, (watch) =>
        runStudy(study, cores, { ...watch, onRows: table?.writerFor(study) }),
      );
      if (!isSweep(result)) table?.writeRun(study, result);
      reporter.add(result, source);
      finished.push({ study, result });
    }
    const status = reporter.finish(progress.isCancelled);
    table?.finish(progress.isCancelled);
    if (html !== undefined) (await import('./html')).writePage(html, paths, finished);
    if (plots !== undefined) (await import('./plots')).writePlots(plots, finished, options);
    if (trace !== undefined) await saveTrace(trace, finished[0], options.pick);
    return status;
  } finally {
    table?.discard();
    await cores.close();
  }
}

async function saveTrace(path: string, { study, result }: Finished, pick: NotableRun | undefined): Promise<void> {
  const { writeTrace } = await import('./traces');
  const scenario = notableRun(study, result, pick);
  if (scenario === undefined)
    process.stderr.write(`elect: there is no ${pick ?? 'finished'} run, so ${path} is not written.\n`);
  else writeTrace(path, scenario, isSweep(result) ? undefined : result);
}

/** A wanted scenario need be in only one of several files. */
function holding(sources: Source[]): Source[] {
  const rest = sources.filter(({ lacksScenario }) => !lacksScenario);
  return rest.some(({ studies }) => studies.length > 0) ? rest : sources;
}
