import { useEffect, useMemo } from 'preact/hooks';
import type { ViewedRun } from '../protocol/panel';
import type { EditorActions, TraceSource } from './hosts/host';
import { Notice } from './job-states';
import { Cost } from './summary/cost';
import { Elections } from './summary/elections';
import { Expectations } from './summary/expectations';
import { Resources } from './summary/resources';
import { Verdict } from './summary/verdict';
import { browserClock } from './trace/browser-clock';
import { EventList } from './trace/event-list';
import { Player } from './trace/player';
import { Stage } from './trace/stage';

/** One run. Every view of its trace follows the one player, which owns the position. */
export function RunView({
  run: { result, tracing },
  source,
  editor,
}: {
  run: ViewedRun;
  source: TraceSource;
  editor?: EditorActions;
}) {
  // A later view of the same job repeats the outline, and must not send the player back to the start.
  const player = useMemo(
    () => (tracing.state === 'recorded' ? new Player(tracing.trace, source, browserClock) : undefined),
    [tracing.state],
  );
  useEffect(() => () => player?.pause(), [player]);

  return (
    <main class="run">
      <Verdict result={result} player={player} />
      {player && <Stage player={player} violations={result.violations} />}
      {tracing.state === 'recording' && <Notice title="Recording the trace" busy />}
      {tracing.state === 'absent' && <Notice title="No trace">{tracing.reason}</Notice>}
      <div class="details">
        <Expectations expectations={result.expectations} editor={editor} />
        <Elections result={result} player={player} />
        {player && player.outline.factors.length > 0 && <Resources player={player} />}
        <Cost result={result} kinds={player?.outline.kinds ?? Object.keys(result.byKind)} />
        {player && <EventList player={player} />}
      </div>
    </main>
  );
}
