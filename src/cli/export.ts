import { framingFrom } from '../figures/exports/export-run';
import { fileOf, type OpenRun } from '../jobs/export';
import { runScenario } from '../jobs/run';
import { soleRun } from '../model/study';
import { TRACE_EXTENSION } from '../model/trace-file';
import { TraceReader } from '../model/trace-reader';
import type { ExportRequest } from '../model/trace-view';
import { counted } from '../model/wording';
import { BAD_INPUT } from './exit-status';
import { checkTarget, replaceFile } from './files';
import { isBad, loadSource, printProblems } from './sources';
import { onlyScenario, readTrace, recordedTrace } from './traces';

export interface ExportOptions extends Pick<ExportRequest, 'format' | 'figure'> {
  scenario?: string;
  seed?: number;
  step?: number;
  count?: number;
  toScale?: boolean;
  out?: string;
}

/** Writes one run, of a scenario file or of a saved trace, in another tool's format. */
export function exportFile(path: string, options: ExportOptions): number {
  const { format, figure, step, count, toScale, out } = options;
  if (figure === 'network' && format !== 'svg' && format !== 'tikz')
    throw new Error('--figure network needs --format svg or tikz');
  if (out !== undefined) checkTarget('--out', out, [path]);
  const run = path.toLowerCase().endsWith(TRACE_EXTENSION) ? savedRun(path, options) : freshRun(path, options);
  if (!run) return BAD_INPUT;

  const { length } = run.reader.trace.steps.time;
  if (step !== undefined && step > length)
    throw new Error(`--step is ${step}, but the trace has ${counted(length, 'step')}`);
  const framing = framingFrom(run.reader, Math.max(0, (step ?? 0) - 1), count, toScale);
  const { bytes, note } = fileOf(run, { format, figure, viewpoint: { position: step ?? length, framing } });
  if (out === undefined) process.stdout.write(bytes);
  else replaceFile(out, bytes);
  if (note !== undefined) process.stderr.write(`elect: the export is of part of the run. ${note}\n`);
  return 0;
}

function savedRun(path: string, { scenario, seed }: ExportOptions): OpenRun {
  if (scenario !== undefined || seed !== undefined)
    throw new Error('--scenario and --seed do not apply to a saved trace');
  const { result, trace } = readTrace(path);
  return { result, reader: new TraceReader(trace) };
}

function freshRun(path: string, { scenario: wanted, seed }: ExportOptions): OpenRun | undefined {
  const source = loadSource(path, { scenario: wanted, seed });
  printProblems(source);
  if (isBad(source)) return undefined;
  const scenario = soleRun(onlyScenario('export', source.studies));
  if (scenario === undefined) throw new Error('export takes one run. Save one of a sweep or a search with `elect run --trace`');
  const reader = new TraceReader(recordedTrace(scenario));
  return { result: runScenario(scenario), reader };
}
