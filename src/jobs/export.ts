import { exportRun } from '../figures/exports/export-run';
import { printScenario } from '../language/print';
import type { RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import { encodeTraceFile } from '../model/trace/file/file';
import type { TraceReader } from '../model/trace/reader/reader';
import type { ExportedFile, FileRequest, ScenarioRequest } from '../protocol/job';
import { referenceTo } from './find-file';
import { pageWith } from './page';

/** A run that can be viewed, with the header of the file that it came from. */
export interface OpenRun {
  result: RunResult;
  reader: TraceReader;
  header?: Record<string, unknown>;
  /** Absent for a saved trace. */
  scenario?: Scenario;
}

export function fileOf({ result, reader, header = {}, scenario }: OpenRun, request: FileRequest): ExportedFile {
  if (request === 'trace') return { bytes: encodeTraceFile({ result, trace: reader.trace, header }) };
  if (request.format === 'scenario') return scenarioFile(scenario, request);
  if (request.format === 'page') {
    const runs = [{ result, tracing: { state: 'recorded' as const, trace: reader.trace } }];
    return { bytes: Buffer.from(pageWith({ fileName: request.fileName, runs })) };
  }
  const { pieces, note } = exportRun(result, reader, request);
  return { bytes: Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))), note };
}

function scenarioFile(scenario: Scenario | undefined, { folder, replay }: ScenarioRequest): ExportedFile {
  if (scenario === undefined) throw new Error('A saved trace holds no scenario.');
  return {
    bytes: Buffer.from(printScenario(scenario, { file: (path) => referenceTo(path, folder), replay })),
    needsTrace: scenario.script !== undefined,
  };
}
