import { exportRun } from '../figures/exports/export-run';
import type { RunResult } from '../model/result';
import { encodeTraceFile } from '../model/trace-file';
import type { TraceReader } from '../model/trace-reader';
import type { ExportedFile, FileRequest } from '../protocol/job';

/** A run that can be viewed, with the header of the file that it came from. */
export interface OpenRun {
  result: RunResult;
  reader: TraceReader;
  header?: Record<string, unknown>;
}

export function fileOf({ result, reader, header = {} }: OpenRun, request: FileRequest): ExportedFile {
  if (request === 'trace') return { bytes: encodeTraceFile({ result, trace: reader.trace, header }) };
  const { pieces, note } = exportRun(result, reader, request);
  return { bytes: Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))), note };
}
