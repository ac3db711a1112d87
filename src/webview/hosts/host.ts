import type { Span } from '../../model/source';
import type { TraceQueries } from '../../model/trace-view';
import type { PanelView, TraceAnswer, TraceQuestion } from '../../protocol/panel';

/** What only an editor can do. */
export interface EditorActions {
  cancel(): void;
  rerun(): void;
  reveal(span: Span): void;
}

/** The viewer's surroundings: the editor, or a page on its own. */
export interface Host {
  /** Calls back with the current view, and with each later one. */
  watch(show: (view: PanelView) => void): void;
  ask(job: number, run: number, question: TraceQuestion): Promise<TraceAnswer>;
  editor?: EditorActions;
}

/** One run's trace, wherever it is kept. */
export type TraceSource = {
  [Name in keyof TraceQueries]: (...given: Parameters<TraceQueries[Name]>) => Promise<ReturnType<TraceQueries[Name]>>;
};

export function traceSource(ask: (question: TraceQuestion) => Promise<TraceAnswer>): TraceSource {
  // The protocol pairs each query with its answer, which the union of all answers cannot say.
  const typed = <Answer extends TraceAnswer>(question: TraceQuestion) => ask(question) as Promise<Answer>;
  return {
    steps: (...given) => typed({ query: 'steps', arguments: given }),
    snapshot: (...given) => typed({ query: 'snapshot', arguments: given }),
    positionAt: (...given) => typed({ query: 'positionAt', arguments: given }),
  };
}
