import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RunPick } from '../../model/plot-view';
import type { JobProgress, RunAddress, ViewedRun, ViewedSweep } from '../../protocol/panel';
import { Button } from '../controls';
import type { Host } from '../hosts/host';
import { Notice } from '../job-states';
import { RunBar } from './run-bar';
import { SweepView } from './sweep-view';

/** A sweep or a search, or else the run of it that is open. The sweep stays behind that run as it was left. */
export function SweepPage(props: {
  sweep: ViewedSweep;
  host: Host;
  /** Absent while it runs. */
  address?: RunAddress;
  progress?: JobProgress;
  remark?: string;
  viewOf?(run: ViewedRun): ComponentChildren;
}) {
  const { sweep, host, address, progress, remark, viewOf } = props;
  const { result, opened } = sweep;
  const { editor } = host;
  const left = useRef<{ focus: Element | null; scroll: number } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!left.current) return;
    scrollTo(0, opened ? 0 : left.current.scroll);
    const focus = opened ? document.querySelector('.run-bar button') : left.current.focus;
    if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
  }, [opened === undefined]);

  function open(pick?: RunPick): void {
    if (!opened) left.current = { focus: document.activeElement, scroll: scrollY };
    if (address) host.inspect(address, pick);
  }

  const actions = address ? { open, savePlot: editor?.savePlot.bind(editor, address) } : {};
  return (
    <>
      <SweepView
        result={result}
        hidden={opened !== undefined}
        progress={progress}
        remark={remark}
        actions={actions}
        editor={editor}
      />
      {opened && address && (
        <RunBar
          result={result}
          pick={opened.pick}
          open={open}
          save={opened.run && editor?.saveScenario.bind(editor, address)}
        />
      )}
      {opened?.run && viewOf?.(opened.run)}
      {opened?.refusal !== undefined && <Notice title="No trace">{opened.refusal}</Notice>}
      {opened && !opened.run && opened.refusal === undefined && (
        <Notice title="Recording the trace" busy action={editor && <Button label="Cancel" onClick={editor.cancel} />} />
      )}
    </>
  );
}
