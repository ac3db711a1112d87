import type { Reading, ReadOutcome } from '../model/imported';
import type { Scenario } from '../model/scenario';
import type { Study } from '../model/study';
import type { RunRef, StudyResult } from '../model/sweep-result';
import type { ExportRequest, TraceOutline } from '../model/trace/view/view';
import type { JobProgress, Move, Problem, TraceQuestion, TraceState, ViewedRun } from './panel';

/** Either users' modules may not run, or these texts, by full path, stand in for their files. */
export type CodeAccess = 'untrusted' | { unsaved: Record<string, string> };

/** To search every schedule, or to look for a run that fails, whatever the scenario says. */
export type Goal = 'verify' | 'fail';

export interface JobOrder {
  text: string;
  fileName: string;
  /** Where the files that the text names are looked for. */
  folder?: string;
  code?: CodeAccess;
  /** Absent for all of the file's scenarios. */
  scenario?: string;
  goal?: Goal;
}

/** The run as the text of a file in `folder`. `replay` names its trace there, should it need one. */
export interface ScenarioRequest {
  format: 'scenario';
  folder: string;
  replay: string;
}

export type FileRequest = ExportRequest | ScenarioRequest | { format: 'page'; fileName: string } | 'trace';

export interface ExportedFile {
  bytes: Uint8Array;
  /** Says what was left out, if anything was. */
  note?: string;
  /** It is a scenario that replays the run's trace. */
  needsTrace?: boolean;
}

/** A child does one job, then answers questions about its traces until it is killed. */
export type ToChild =
  | { type: 'run'; order: JobOrder }
  /** A trace file, as the job's one run. */
  | { type: 'open'; bytes: Uint8Array }
  /** One run of a sweep's point, which `moved` answers. The process need not be the one that ran the sweep. */
  | { type: 'inspect'; run: number; point: Scenario; wanted: RunRef; code?: CodeAccess }
  /** A topology file, for the language server. */
  | { type: 'read'; path: string; reading: Reading }
  | { type: 'move'; run: number; move: Move }
  | { type: 'export'; run: number; request: FileRequest }
  | { type: 'ask'; ticket: number; run: number; question: TraceQuestion };

export type FromChild =
  | { type: 'refused'; problems: Problem[] }
  | ({ type: 'progress' } & JobProgress)
  /** These two let a job of many runs keep what it has, should it be cancelled. */
  | { type: 'began'; run: number; study: Study }
  | { type: 'ended'; run: number; result: StudyResult }
  /** One `traced` follows for each result of a single run. */
  | { type: 'finished'; results: StudyResult[]; remark?: string }
  | { type: 'traced'; run: number; tracing: TraceState<TraceOutline> }
  | { type: 'read'; outcome: ReadOutcome }
  | { type: 'answer'; ticket: number; answer: string }
  | { type: 'moved'; run: number; viewed: ViewedRun }
  /** One for each `export`, in their order. */
  | { type: 'exported'; file: ExportedFile }
  /** Its last words. */
  | { type: 'crashed'; message: string };
