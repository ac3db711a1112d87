import type { RunResult } from '../model/result';
import type { TraceOutline } from '../model/trace-view';
import type { Problem, TraceAnswer, TraceQuestion, TraceState } from './panel';

export interface JobOrder {
  text: string;
  fileName: string;
  /** Absent for all of the file's scenarios. */
  scenario?: string;
}

/** A child does one job, then answers questions about its traces until it is killed. */
export type ToChild =
  { type: 'run'; order: JobOrder } | { type: 'ask'; ticket: number; run: number; question: TraceQuestion };

export type FromChild =
  | { type: 'refused'; problems: Problem[] }
  | { type: 'progress'; scenario: string; events: number }
  /** One `traced` follows for each result. */
  | { type: 'finished'; results: RunResult[] }
  | { type: 'traced'; run: number; tracing: TraceState<TraceOutline> }
  | { type: 'answer'; ticket: number; answer: TraceAnswer }
  /** Its last words. */
  | { type: 'crashed'; message: string };
