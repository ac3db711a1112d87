import { keyOf } from '../../model/plot-view';
import { TraceReader } from '../../model/trace/reader/reader';
import type { Embedded, EmbeddedRun } from '../../protocol/page';
import { answer, type PanelView, type ViewedRun, type ViewedStudy } from '../../protocol/panel';
import type { Host } from './host';

const NOT_EMBEDDED = 'This page does not hold that run. To see it, run the scenario in the editor.';

export function standaloneHost({ fileName, runs }: Embedded): Host {
  const readers = new Map<number, TraceReader>();
  function viewOf({ result, tracing }: EmbeddedRun, run: number): ViewedRun {
    if (tracing.state !== 'recorded') return { result, tracing };
    const reader = new TraceReader(tracing.trace);
    readers.set(run, reader);
    return { result, tracing: { state: 'recorded', trace: reader.outline() } };
  }
  let viewed = runs.map((study, run): ViewedStudy =>
    'notable' in study ? { result: study.result } : viewOf(study, run),
  );
  let watcher: (view: PanelView) => void;
  let jobs = 0;
  const show = () => watcher({ job: jobs++, fileName, state: 'finished', runs: viewed });

  return {
    watch(given) {
      watcher = given;
      show();
    },
    inspect({ run }, pick) {
      const study = runs[run];
      if (!('notable' in study)) return;
      const embedded = pick && study.notable[keyOf(pick)];
      const opened = pick && (embedded ? { pick, run: viewOf(embedded, run) } : { pick, refusal: NOT_EMBEDDED });
      viewed = viewed.with(run, { result: study.result, opened });
      show();
    },
    async ask(_job, run, question) {
      const reader = readers.get(run);
      if (!reader) throw new Error('This run has no trace.');
      return answer(reader, question);
    },
  };
}

/** Marks the page with the classes that VS Code uses, which the styles, the toolkit and the canvas all follow. */
export function followSystemTheme(): void {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => (document.body.className = `standalone ${prefersDark.matches ? 'vscode-dark' : 'vscode-light'}`);
  prefersDark.addEventListener('change', apply);
  apply();
}
