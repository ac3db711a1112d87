import type { PlotRequest, RunPick } from '../model/plot-view';
import type { RunResult } from '../model/result';
import type { CodePlace, Span } from '../model/source';
import type { SweepResult } from '../model/sweep-result';
import type { TraceOutline, TraceQueries, Viewpoint } from '../model/trace/view/view';

/** A run's trace, or why the viewer has none. */
export type TraceState<Recorded> =
  { state: 'recording' } | { state: 'recorded'; trace: Recorded } | { state: 'absent'; reason: string };

/** What the adversary does after `position` steps. A message is given by its index in the trace. */
export type Move =
  | { type: 'deliver'; position: number; message: number }
  | { type: 'crash'; position: number; process: number }
  | { type: 'undo' };

/** How many of the adversary's moves have made a run, and the position that shows the latest change. */
export interface Steered {
  moves: number;
  position: number;
}

export interface ViewedRun {
  steered?: Steered;
  result: RunResult;
  tracing: TraceState<TraceOutline>;
}

/** A sweep or a search. Questions, moves and exports at its address concern the run that is open. */
export interface ViewedSweep {
  result: SweepResult;
  /** It has neither a run nor a refusal while it is being recorded. */
  opened?: { pick: RunPick; run?: ViewedRun; refusal?: string };
}

export type ViewedStudy = ViewedRun | ViewedSweep;

export interface JobProgress {
  scenario: string;
  /** Of a single run or, as states, of a single search. */
  events: number;
  isSearch?: boolean;
  soFar?: SweepResult;
}

export interface Problem {
  message: string;
  /** Absent where the text is not at fault, as when a job's process dies. */
  place?: { line: number; column: number; lineText: string; span: Span };
  /** Where it is in a module that the text names. */
  inCode?: CodePlace;
}

/** All that the panel shows. `job` changes with each job, so that an answer about an earlier one is never shown. */
export type PanelView = {
  job: number;
  fileName: string;
  /** The file is a saved trace, so there is no scenario to run again or to lead to. */
  isSaved?: boolean;
} & (
  | ({ state: 'running' } & JobProgress)
  | { state: 'cancelled' }
  | { state: 'refused'; problems: Problem[] }
  | { state: 'finished'; runs: ViewedStudy[]; remark?: string; wasStopped?: true }
);

export type TraceQuestion = {
  [Name in keyof TraceQueries]: { query: Name; arguments: Parameters<TraceQueries[Name]> };
}[keyof TraceQueries];

export type TraceAnswer = ReturnType<TraceQueries[keyof TraceQueries]>;

/** `run` is an index of that job's `runs`. */
export interface RunAddress {
  job: number;
  run: number;
}

export type FromPanel =
  /** The page has loaded, perhaps again after being hidden, and wants the current view. */
  | { type: 'ready' }
  | { type: 'cancel' }
  | { type: 'rerun' }
  | { type: 'reveal'; span: Span }
  | { type: 'revealCode'; place: CodePlace }
  /** With no pick, it goes back to the sweep. */
  | ({ type: 'inspect'; pick?: RunPick } & RunAddress)
  | ({ type: 'savePlot'; request: PlotRequest } & RunAddress)
  | ({ type: 'saveScenario' } & RunAddress)
  | ({ type: 'move'; move: Move } & RunAddress)
  | ({ type: 'export'; viewpoint: Viewpoint } & RunAddress)
  | ({ type: 'ask'; ticket: number; question: TraceQuestion } & RunAddress);

export type ToPanel = { type: 'show'; view: PanelView } | { type: 'answer'; ticket: number; answer: string };

export function answer(trace: TraceQueries, question: TraceQuestion): TraceAnswer {
  return Reflect.apply(trace[question.query], trace, question.arguments) as TraceAnswer;
}
