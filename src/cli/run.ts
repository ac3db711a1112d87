import { statSync } from 'node:fs';
import { allowingInterruption } from '../jobs/interruption';
import { notableRun, type NotableRun } from '../jobs/study';
import type { Study } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';
import { BAD_INPUT } from './exit-status';
import { claimOutputs, printedIf, topologyFilesOf } from './output/claims';
import { makeFolder, type Output } from './output/output';
import { remark } from './output/terminal';
import type { PlotOptions } from './plots';
import { printProblems } from './problems';
import { Reporter } from './reporter';
import { Runner, type RunnerOptions } from './runner';
import { isBad, loadSource, type Source } from './sources';

export interface RunOptions extends PlotOptions, RunnerOptions {
  scenario?: string;
  seed?: number;
  algorithm?: string;
  json?: boolean;
  csv?: string;
  html?: string;
  junit?: string;
  plots?: string;
  trace?: string;
  pick?: NotableRun;
  shard?: { index: number; count: number };
  out?: string;
}

interface Finished {
  study: Study;
  result: StudyResult;
}

/** The modules for files and figures load only when an option asks for them, because a small run is mostly start-up. */
export async function run(paths: string[], options: RunOptions, search = false): Promise<number> {
  const { scenario, seed, algorithm, timeLimit, csv, html, junit, plots, trace, shard, out } = options;
  if (out !== undefined && shard === undefined) throw new Error('--out is where --shard writes, and needs it');
  if (
    algorithm !== undefined &&
    /[\\/]/.test(algorithm) &&
    statSync(algorithm, { throwIfNoEntry: false })?.isDirectory()
  )
    throw new Error('--algorithm takes one algorithm. `elect grade` takes a folder of them');
  const load = () => holding(paths.map((path) => loadSource(path, { scenario, seed, search, algorithm })));
  // A module may never finish loading.
  const sources = timeLimit === undefined ? load() : await allowingInterruption(load, timeLimit);
  sources.forEach(printProblems);
  if (sources.some(isBad)) return BAD_INPUT;

  const studies = sources.flatMap((source) => source.studies);
  const printed = { shard: printedIf(shard && out === undefined), json: printedIf(options.json && !shard) };
  const outputs = claimOutputs({ ...printed, out, csv, html, junit, trace }, [...paths, ...topologyFilesOf(studies)]);
  if (trace !== undefined) (await import('./traces')).onlyScenario('--trace', studies);
  if (plots !== undefined) makeFolder(plots);

  const runner = new Runner(options);
  // With `--csv - | head` the rows are all that is wanted.
  const table = outputs.csv && new (await import('./csv')).Table(outputs.csv, studies, runner.cancel);
  try {
    if (shard) return await (await import('./shards')).runShard(sources, shard, { runner, table, out: outputs.out });
    const reporter = new Reporter(outputs);
    const finished: Finished[] = [];
    for (const { source, study } of sources.flatMap((source) => source.studies.map((study) => ({ source, study })))) {
      if (runner.isCancelled) break;
      const result = await runner.run(study, table?.writerFor(study));
      if (!isSweep(result)) table?.writeRun(study, result);
      reporter.add(result, source);
      finished.push({ study, result });
    }
    const isPartial = runner.isCancelled;
    table?.finish(isPartial);
    await reporter.finish(isPartial);
    if (plots !== undefined) (await import('./plots')).writePlots(plots, finished, options, isPartial);
    if (outputs.html) {
      const { pageOf } = await import('./html');
      const page = await runner.attempt(() => pageOf(paths, finished));
      if (page !== undefined) outputs.html.save(page, isPartial);
    }
    if (outputs.trace && finished.length > 0 && runner.isCancelled === isPartial)
      await saveTrace(outputs.trace, finished[0], runner, options.pick);
    if (runner.isCancelled && !isPartial) remark('cancelled before every file was written.');
    return reporter.status(runner.isCancelled);
  } finally {
    outputs.csv?.discard();
    await runner.close();
  }
}

async function saveTrace(output: Output, { study, result }: Finished, runner: Runner, pick?: NotableRun) {
  const { traceFileOf } = await import('./traces');
  const scenario = notableRun(study, result, pick);
  if (scenario === undefined) return remark(`there is no ${pick ?? 'finished'} run, so ${output.path} is not written.`);
  const file = await runner.attempt(() => traceFileOf(scenario, isSweep(result) ? undefined : result));
  if (file === undefined) return;
  output.save(file.bytes, runner.isCancelled);
  if (file.note !== undefined) remark(`${output.path} ${file.note}`);
}

/** A wanted scenario need be in only one of several files. */
function holding(sources: Source[]): Source[] {
  const rest = sources.filter(({ lacksScenario }) => !lacksScenario);
  return rest.some(({ studies }) => studies.length > 0) ? rest : sources;
}
