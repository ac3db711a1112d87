import { readFileSync } from 'node:fs';
import { reasonFor } from '../jobs/file-errors';
import { runScenario } from '../jobs/run';
import type { Cores } from '../jobs/sweep/executors';
import { outlineOf } from '../jobs/sweep/outline';
import { decodeShard, encodeShard, fingerprintOf, mergeShards, type ShardFile } from '../jobs/sweep/shard-file';
import { Schedule, sweep, type Shard } from '../jobs/sweep/sweep';
import { locator } from '../model/source';
import { soleRun } from '../model/study';
import type { Table } from './csv';
import { exitStatus } from './exit-status';
import type { PlotOptions } from './plots';
import type { Progress } from './progress';
import { Reporter } from './reporter';
import { printable, type Source } from './sources';

/** Runs one part of the work, and prints it for `elect merge`. The first shard also does the single runs. */
export async function runShard(
  sources: Source[],
  shard: Shard,
  { cores, table, progress }: { cores: Cores; table?: Table; progress: Progress },
): Promise<number> {
  const studies: ShardFile['studies'] = [];
  for (const [file, source] of sources.entries()) {
    for (const study of source.studies) {
      const scenario = soleRun(study);
      if (scenario !== undefined) {
        const result = shard.index === 1 ? runScenario(scenario) : undefined;
        if (result !== undefined) table?.writeRun(study, result);
        studies.push({ file, result });
        continue;
      }
      const schedule = new Schedule(study);
      const [executor, planned] = [await cores.executorFor(schedule), schedule.runsIn(shard)];
      const tallies = await progress.during(study, ({ signal, onRuns }) =>
        sweep(schedule, executor, {
          shard,
          signal,
          onRows: table?.writerFor(study),
          onBlock: (_, runs) => onRuns?.(runs, planned),
        }),
      );
      if (progress.isCancelled) {
        process.stderr.write('elect: cancelled. Part of a shard cannot be merged, so none is written.\n');
        return exitStatus(['incomplete']);
      }
      studies.push({ file, outline: outlineOf(schedule), tallies });
    }
  }
  table?.finish(false);
  const files = sources.map(({ path, text }) => ({ path, text }));
  process.stdout.write(
    encodeShard({ ...shard, fingerprint: fingerprintOf(sources.flatMap((source) => source.studies)), files, studies }),
  );
  return 0;
}

export async function merge(
  paths: string[],
  { json, html, plots, ...style }: { json?: boolean; html?: string; plots?: string } & PlotOptions,
): Promise<number> {
  const merged = mergeShards(paths.map((path) => ({ name: printable(path), shard: readShard(path) })));
  const reporter = new Reporter(json === true);
  for (const { result, file } of merged) reporter.add(result, { path: file.path, locate: locator(file.text) });
  const status = reporter.finish();
  if (html !== undefined)
    (await import('./html')).writePage(html, [...new Set(merged.map(({ file }) => file.path))], merged);
  if (plots !== undefined) (await import('./plots')).writePlots(plots, merged, style);
  return status;
}

function readShard(path: string): ShardFile {
  try {
    return decodeShard(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new Error(printable(`${path}: ${reasonFor(error)}`), { cause: error });
  }
}
