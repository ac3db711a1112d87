import { framingFrom } from '../figures/exports/export-run';
import { fileOf, type OpenRun } from '../jobs/export';
import { runScenario } from '../jobs/run';
import type { Scenario } from '../model/scenario';
import { soleRun, type Study } from '../model/study';
import { TRACE_EXTENSION } from '../model/trace/file/file';
import { TraceReader } from '../model/trace/reader/reader';
import type { ExportRequest } from '../model/trace/view/view';
import { counted } from '../model/wording';
import { BAD_INPUT, exitStatus } from './exit-status';
import { claimOutputs, topologyFilesOf } from './output/claims';
import { Output } from './output/output';
import { remark } from './output/terminal';
import { plotOfStudy, type PlotChoice, type PlotOptions } from './plots';
import { printProblems } from './problems';
import { isBad, loadSource } from './sources';
import { onlyScenario, readTrace, recordedTrace } from './traces';

export interface ExportOptions extends Pick<ExportRequest, 'format' | 'figure'>, PlotOptions, PlotChoice {
  scenario?: string;
  seed?: number;
  step?: number;
  count?: number;
  toScale?: boolean;
  out?: string;
}

/** Writes one run, of a scenario file or of a saved trace, in another tool's format, or else a plot of a sweep. */
export async function exportFile(path: string, options: ExportOptions): Promise<number> {
  const { format, figure, step, count, toScale, out } = options;
  if (figure === 'network' && format !== 'svg' && format !== 'tikz')
    throw new Error('--figure network needs --format svg or tikz');
  const isSaved = path.toLowerCase().endsWith(TRACE_EXTENSION);
  const study = isSaved ? undefined : studyIn(path, options);
  if (!isSaved && !study) return BAD_INPUT;
  const output = claimOutputs({ out }, [path, ...topologyFilesOf(study ? [study] : [])]).out ?? new Output();
  if (study && !soleRun(study)) return exportPlot(study, options, output);
  if ((options.plot ?? options.histogram ?? options.log) !== undefined)
    throw new Error('--plot, --histogram and --log need a sweep, and this is one run');
  const run = study ? freshRun(study.points[0]) : savedRun(path, options);

  const { length } = run.reader.trace.steps.time;
  if (step !== undefined && step > length)
    throw new Error(`--step is ${step}, but the trace has ${counted(length, 'step')}`);
  const framing = framingFrom(run.reader, Math.max(0, (step ?? 0) - 1), count, toScale);
  const { bytes, note } = fileOf(run, { format, figure, viewpoint: { position: step ?? length, framing } });
  if (output.replace(bytes) && note !== undefined) remark(`the export is of part of the run. ${note}`);
  return 0;
}

function savedRun(path: string, { scenario, seed }: ExportOptions): OpenRun {
  if (scenario !== undefined || seed !== undefined)
    throw new Error('--scenario and --seed do not apply to a saved trace');
  const { result, trace } = readTrace(path);
  return { result, reader: new TraceReader(trace) };
}

function studyIn(path: string, { scenario, seed }: ExportOptions): Study | undefined {
  const source = loadSource(path, { scenario, seed });
  printProblems(source);
  return isBad(source) ? undefined : onlyScenario('export', source.studies);
}

function freshRun(scenario: Scenario): OpenRun {
  const reader = new TraceReader(recordedTrace(scenario));
  return { result: runScenario(scenario), reader };
}

async function exportPlot(study: Study, options: ExportOptions, output: Output): Promise<number> {
  const { format, figure, step, count, toScale } = options;
  if ((format !== 'svg' && format !== 'tikz') || figure === 'network' || (step ?? count ?? toScale) !== undefined) {
    throw new Error(
      'a sweep or a search exports as a plot, with --format svg or tikz. Save one of its runs with `elect run --trace`',
    );
  }
  const { text, wasCancelled } = await plotOfStudy(study, { ...options, plotFormat: format });
  output.save(text, wasCancelled);
  return wasCancelled ? exitStatus(['incomplete']) : 0;
}
