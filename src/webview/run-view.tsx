import { useEffect, useMemo } from 'preact/hooks';
import type { RunResult } from '../model/result';
import type { Viewpoint } from '../model/trace/view/view';
import type { Move, ViewedRun } from '../protocol/panel';
import { Tabs } from './controls';
import { Events } from './events/events';
import type { EditorActions, TraceSource } from './hosts/host';
import { Adversary } from './inspector/adversary';
import { Inspector } from './inspector/inspector';
import { Notice } from './job-states';
import { useRemembered } from './memory';
import { Cost } from './summary/cost';
import { Elections } from './summary/elections';
import { Expectations } from './summary/expectations';
import { Resources } from './summary/resources';
import { Tallies } from './summary/tallies';
import { Verdict } from './summary/verdict';
import { keepPlace } from './trace/bookmark';
import { browserClock } from './trace/browser-clock';
import { Focus } from './trace/focus';
import { Player } from './trace/player';
import { Stage } from './trace/stage';

const PAGES = ['Summary', 'Inspector', 'Adversary'] as const;

/** One run. Every view of its trace follows one position and one selection. */
export function RunView(props: {
  run: ViewedRun;
  source: TraceSource;
  editor?: EditorActions;
  onExport?(viewpoint: Viewpoint): void;
  onMove?(move: Move): void;
}) {
  const { run, source, editor, onExport, onMove } = props;
  const { result, tracing, steered } = run;
  // A later view of the same job repeats the outline, and must not send the player back to the start.
  const focus = useMemo(
    () =>
      tracing.state === 'recorded'
        ? new Focus(new Player(tracing.trace, source, browserClock, steered?.position))
        : undefined,
    [tracing.state],
  );
  useEffect(() => focus && keepPlace(focus.player, result), [focus]);
  useEffect(() => () => focus?.player.pause(), [focus]);
  const [wanted, turnTo] = useRemembered<(typeof PAGES)[number]>('page', 'Summary');
  const pages = PAGES.filter((name) => name !== 'Adversary' || onMove);
  const page = focus && pages.includes(wanted) ? wanted : 'Summary';

  return (
    <main class="run">
      <Verdict
        result={result}
        player={focus?.player}
        editor={editor}
        moves={steered?.moves}
        onUndo={() => onMove?.({ type: 'undo' })}
      />
      {focus && <Stage focus={focus} result={result} onExport={onExport} />}
      {tracing.state === 'recording' && <Notice title="Recording the trace" busy />}
      {tracing.state === 'absent' && <Notice title="No trace">{tracing.reason}</Notice>}
      <div class="details">
        {focus && <Tabs label="Details" names={pages} chosen={page} onChoose={turnTo} />}
        <div key={page} class="page" role="tabpanel" aria-label={page}>
          {page === 'Summary' && <Summary result={result} focus={focus} editor={editor} />}
          {page === 'Inspector' && focus && <Inspector focus={focus} />}
          {page === 'Adversary' && focus && onMove && <Adversary focus={focus} result={result} onMove={onMove} />}
        </div>
        {focus && <Events focus={focus} />}
      </div>
    </main>
  );
}

function Summary({ result, focus, editor }: { result: RunResult; focus?: Focus; editor?: EditorActions }) {
  const player = focus?.player;
  return (
    <>
      <Expectations expectations={result.expectations} editor={editor} />
      {player && player.outline.factors.length > 0 && <Resources player={player} />}
      <Elections result={result} player={player} />
      <Cost result={result} kinds={player?.outline.kinds ?? Object.keys(result.byKind)} />
      {focus && <Tallies focus={focus} />}
    </>
  );
}
