import { readFileSync, statSync } from 'node:fs';
import { reasonFor } from '../jobs/file-errors';
import { runScenario } from '../jobs/run';
import { outlineOf } from '../jobs/sweep/outline';
import { decodeShard, encodeShard, fingerprintOf, mergeShards, type ShardFile } from '../jobs/sweep/shard-file';
import { Schedule, sweep, type Shard } from '../jobs/sweep/sweep';
import { LIMITS } from '../model/limits';
import { locator } from '../model/source';
import { soleRun, type Study } from '../model/study';
import type { Table } from './csv';
import { exitStatus } from './exit-status';
import { claimOutputs, printedIf } from './output/claims';
import { makeFolder, Output } from './output/output';
import { remark } from './output/terminal';
import type { PlotOptions } from './plots';
import { Reporter } from './reporter';
import type { Runner } from './runner';
import type { Source } from './sources';

interface Tools {
  runner: Runner;
  table?: Table;
  out?: Output;
}

export interface MergeOptions extends PlotOptions {
  json?: boolean;
  html?: string;
  plots?: string;
}

/** Runs one part of the work, and writes it for `elect merge`. */
export async function runShard(sources: Source[], shard: Shard, tools: Tools): Promise<number> {
  const { runner, table, out = new Output() } = tools;
  const studies: ShardFile['studies'] = [];
  for (const [file, source] of sources.entries()) {
    for (const study of source.studies) {
      const part = await partOf(study, shard, tools);
      if (runner.isCancelled) {
        remark('cancelled. Part of a shard cannot be merged, so none is written.');
        table?.finish(true);
        return exitStatus(['incomplete']);
      }
      studies.push({ file, ...part });
    }
  }
  table?.finish(false);
  const files = sources.map(({ path, text }) => ({ path, text }));
  const fingerprint = fingerprintOf(sources.flatMap((source) => source.studies));
  out.save(encodeShard({ ...shard, fingerprint, files, studies }));
  return 0;
}

/** The first shard also does the single runs. */
async function partOf(study: Study, shard: Shard, { runner, table }: Tools) {
  const scenario = soleRun(study);
  if (scenario !== undefined) {
    const result = shard.index === 1 ? await runner.during(study, async () => runScenario(scenario)) : undefined;
    if (result !== undefined) table?.writeRun(study, result);
    return { result };
  }
  const schedule = new Schedule(study);
  const [executor, planned] = [await runner.cores.executorFor(schedule), schedule.runsIn(shard)];
  const tallies = await runner.during(study, ({ signal, onRuns }) =>
    sweep(schedule, executor, {
      shard,
      signal,
      onRows: table?.writerFor(study),
      onBlock: (_, runs) => onRuns(runs, planned),
    }),
  );
  return { outline: outlineOf(schedule), tallies: tallies ?? [] };
}

export async function merge(paths: string[], { json, html, plots, ...style }: MergeOptions): Promise<number> {
  const merged = mergeShards(paths.map((path) => ({ name: path, shard: readShard(path) })));
  const outputs = claimOutputs({ json: printedIf(json), html }, paths);
  if (plots !== undefined) makeFolder(plots);
  const reporter = new Reporter(outputs);
  for (const { result, file } of merged) reporter.add(result, { path: file.path, locate: locator(file.text) });
  await reporter.finish();
  const inputs = [...new Set(merged.map(({ file }) => file.path))];
  if (outputs.html) outputs.html.save((await import('./html')).pageOf(inputs, merged));
  if (plots !== undefined) (await import('./plots')).writePlots(plots, merged, style);
  return reporter.status();
}

function readShard(path: string): ShardFile {
  try {
    if (statSync(path).size > LIMITS.shardBytes)
      throw new Error(`the file is larger than the limit of ${LIMITS.shardBytes / 1e6} MB for a shard`);
    return decodeShard(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new Error(`${path}: ${reasonFor(error)}`, { cause: error });
  }
}
