import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { PanelView, ViewedRun } from '../protocol/panel';
import { isViewedSweep } from '../protocol/viewed';
import { Dropdown, IconButton } from './controls';
import { traceSource, type Host } from './hosts/host';
import { Cancelled, Notice, Refused, Running } from './job-states';
import { useRemembered } from './memory';
import { RunView } from './run-view';
import { SweepPage } from './sweep/sweep-page';

export function App({ view, host }: { view: PanelView; host: Host }) {
  // Kept here, above the job, so that a rerun comes back to the scenario that was on show.
  const [wanted, setWanted] = useRemembered('scenario', { index: 0, name: '' });
  const [failure, forgetFailure] = useErrorBoundary();
  useLayoutEffect(forgetFailure, [view.job]);

  const runs = view.state === 'finished' ? view.runs : [];
  const names = runs.map(({ result }) => result.scenario);
  // Scenarios from several files may share a name, and an edit may move one.
  const chosen = names[wanted.index] === wanted.name ? wanted.index : Math.max(0, names.indexOf(wanted.name));
  const editor = view.isSaved ? undefined : host.editor;

  function content() {
    if (failure) return <Notice title="The viewer has failed">{String(failure)}</Notice>;
    switch (view.state) {
      case 'running':
        if (view.isSaved) return <Notice title="Opening the trace" busy />;
        if (view.soFar)
          return <SweepPage key={view.scenario} sweep={{ result: view.soFar }} progress={view} host={host} />;
        return <Running progress={view} editor={editor} />;
      case 'cancelled':
        return <Cancelled />;
      case 'refused':
        return <Refused problems={view.problems} editor={editor} />;
      case 'finished': {
        if (runs.length === 0) return <Notice title="Nothing to run">The file holds no scenario.</Notice>;
        const address = { job: view.job, run: chosen };
        const source = traceSource((question) => host.ask(view.job, chosen, question));
        const viewOf = (run: ViewedRun) => (
          <RunView
            key={`${view.job} ${chosen}`}
            run={run}
            onExport={host.export?.bind(host, address)}
            onMove={editor?.move.bind(editor, address)}
            source={source}
            editor={editor}
          />
        );
        const study = runs[chosen];
        if (!isViewedSweep(study)) return viewOf(study);
        return (
          <SweepPage
            key={names[chosen]}
            sweep={study}
            address={address}
            remark={view.remark}
            host={host}
            viewOf={viewOf}
          />
        );
      }
    }
  }

  return (
    <>
      <header class="title-bar">
        <span class="file-name">{view.fileName}</span>
        {runs.length === 1 && !view.fileName.startsWith(names[0]) && <span class="scenario-name">{names[0]}</span>}
        {runs.length > 1 && (
          <Dropdown
            key={view.job}
            label="Scenario"
            options={runs.map(({ result }) =>
              result.outcome === 'passed' ? result.scenario : `${result.scenario} (${result.outcome})`,
            )}
            chosen={chosen}
            onChoose={(index) => setWanted({ index, name: names[index] })}
          />
        )}
        {editor && view.state !== 'running' && <IconButton icon="rerun" label="Run again" onClick={editor.rerun} />}
      </header>
      {content()}
    </>
  );
}
