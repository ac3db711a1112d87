import type { RunResult } from '../model/result';
import type { ExportRequest, TraceOutline } from '../model/trace-view';
import type { Move, Problem, TraceQuestion, TraceState, ViewedRun } from './panel';

/** Either users' modules may not run, or these texts, by full path, stand in for their files. */
export type CodeAccess = 'untrusted' | { unsaved: Record<string, string> };

export interface JobOrder {
  text: string;
  fileName: string;
  /** Where the files that the text names are looked for. */
  folder?: string;
  code?: CodeAccess;
  /** Absent for all of the file's scenarios. */
  scenario?: string;
}

export type FileRequest = ExportRequest | 'trace';

export interface ExportedFile {
  bytes: Uint8Array;
  /** Says what was left out, if anything was. */
  note?: string;
}

/** A child does one job, then answers questions about its traces until it is killed. */
export type ToChild =
  | { type: 'run'; order: JobOrder }
  /** A trace file, as the job's one run. */
  | { type: 'open'; bytes: Uint8Array }
  | { type: 'move'; run: number; move: Move }
  | { type: 'export'; run: number; request: FileRequest }
  | { type: 'ask'; ticket: number; run: number; question: TraceQuestion };

export type FromChild =
  | { type: 'refused'; problems: Problem[] }
  | { type: 'progress'; scenario: string; events: number }
  /** One `traced` follows for each result. */
  | { type: 'finished'; results: RunResult[] }
  | { type: 'traced'; run: number; tracing: TraceState<TraceOutline> }
  | { type: 'answer'; ticket: number; answer: string }
  | { type: 'moved'; run: number; viewed: ViewedRun }
  /** One for each `export`, in their order. */
  | { type: 'exported'; file: ExportedFile }
  /** Its last words. */
  | { type: 'crashed'; message: string };
