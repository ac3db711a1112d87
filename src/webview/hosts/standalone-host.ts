import { TraceReader } from '../../model/trace-reader';
import type { Embedded } from '../../protocol/page';
import { answer, type ViewedRun } from '../../protocol/panel';
import type { Host } from './host';

export function standaloneHost({ fileName, runs }: Embedded): Host {
  const readers = new Map<number, TraceReader>();
  const viewed = runs.map(({ result, tracing }, run): ViewedRun => {
    if (tracing.state !== 'recorded') return { result, tracing };
    const reader = new TraceReader(tracing.trace);
    readers.set(run, reader);
    return { result, tracing: { state: 'recorded', trace: reader.outline() } };
  });
  return {
    watch: (show) => show({ job: 0, fileName, state: 'finished', runs: viewed }),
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
