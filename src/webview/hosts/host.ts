import type { PlotRequest, RunPick } from '../../model/plot-view';
import type { CodePlace, Span } from '../../model/source';
import type { TraceQueries, Viewpoint } from '../../model/trace/view/view';
import type { Move, PanelView, RunAddress, TraceAnswer, TraceQuestion } from '../../protocol/panel';

/** What only an editor can do. */
export interface EditorActions {
  cancel(): void;
  rerun(): void;
  reveal(span: Span): void;
  revealCode(place: CodePlace): void;
  move(address: RunAddress, move: Move): void;
  savePlot(address: RunAddress, request: PlotRequest): void;
  saveScenario(address: RunAddress): void;
}

/** The viewer's surroundings: the editor, or a page on its own. */
export interface Host {
  /** Calls back with the current view, and with each later one. */
  watch(show: (view: PanelView) => void): void;
  ask(job: number, run: number, question: TraceQuestion): Promise<TraceAnswer>;
  /** Shows one of a sweep's runs or, with no pick, the sweep again. */
  inspect(address: RunAddress, pick?: RunPick): void;
  export?(address: RunAddress, viewpoint: Viewpoint): void;
  editor?: EditorActions;
}

/** One run's trace, wherever it is kept. */
export type TraceSource = {
  [Name in keyof TraceQueries]: (...given: Parameters<TraceQueries[Name]>) => Promise<ReturnType<TraceQueries[Name]>>;
};

export function traceSource(ask: (question: TraceQuestion) => Promise<TraceAnswer>): TraceSource {
  // The protocol pairs each query with its answer, which the union of all answers cannot say.
  const asking =
    <Name extends keyof TraceQueries>(query: Name) =>
    (...given: Parameters<TraceQueries[Name]>) =>
      ask({ query, arguments: given } as TraceQuestion) as Promise<ReturnType<TraceQueries[Name]>>;
  return {
    steps: asking('steps'),
    snapshot: asking('snapshot'),
    frame: asking('frame'),
    page: asking('page'),
    rowAt: asking('rowAt'),
    nextMatch: asking('nextMatch'),
    process: asking('process'),
    deliverable: asking('deliverable'),
    cone: asking('cone'),
    token: asking('token'),
    tallies: asking('tallies'),
  };
}
