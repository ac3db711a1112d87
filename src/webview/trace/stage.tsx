import { sentence } from '../../figures/narration';
import type { RunResult } from '../../model/result';
import type { Viewpoint } from '../../model/trace/view/view';
import { counted, formatNumber } from '../../model/wording';
import { IconButton, Tabs } from '../controls';
import { useRemembered } from '../memory';
import { NetworkView } from '../network/network-view';
import { SpaceTimeView } from '../space-time/space-time-view';
import type { Focus } from './focus';
import { FaultMarks, Reigns } from './history-tracks';
import type { Player } from './player';
import { Scrubber } from './scrubber';
import { useShortcuts } from './shortcuts';
import { Transport } from './transport';
import { usePlayer } from './use-player';

const FIGURES = ['Network', 'Space-time', 'Both'] as const;

/** The figures at the current step, and the means to move them. */
export function Stage({
  focus,
  result,
  onExport,
}: {
  focus: Focus;
  result: RunResult;
  onExport?(viewpoint: Viewpoint): void;
}) {
  const { player } = focus;
  const { violations, events } = result;
  const { complete, steps, duration } = player.outline;
  useShortcuts(focus, violations);
  const [shown, show] = useRemembered<(typeof FIGURES)[number]>('figures', 'Network');
  const showsCausality = usePlayer(focus, () => focus.selection === 'causality');
  const viewpoint = () => ({
    position: player.position,
    framing: shown === 'Network' ? undefined : focus.framing,
    emphasis: focus.emphasis,
  });

  return (
    <section class="stage" aria-label="Trace">
      <div class="section-bar">
        <Tabs label="Figures" names={FIGURES} chosen={shown} onChoose={show} />
        <IconButton
          icon="cone"
          label="Light this step's causal past and future"
          shortcut="C"
          pressed={showsCausality}
          onClick={() => focus.toggle('causality')}
        />
        {onExport && <IconButton icon="export" label="Save or export" onClick={() => onExport(viewpoint())} />}
      </div>
      <div class={shown === 'Both' ? 'figures both' : 'figures'} role="tabpanel" aria-label={shown}>
        {shown !== 'Space-time' && <NetworkView focus={focus} violations={violations} />}
        {shown !== 'Network' && <SpaceTimeView focus={focus} />}
      </div>
      <div class="helm">
        <Sentence player={player} />
        <div class="timeline">
          <FaultMarks player={player} />
          <Scrubber player={player} violations={violations} />
          <Reigns player={player} />
        </div>
        <Transport player={player} violations={violations} />
      </div>
      {!complete && (
        <p class="muted aside">
          {events > steps
            ? `The result is of all ${counted(events, 'step')}. The first ${formatNumber(steps)} can be viewed, up to time ${formatNumber(duration, 2)}.`
            : `The trace ends after ${counted(steps, 'step')}, before the election does.`}
        </p>
      )}
    </section>
  );
}

function Sentence({ player }: { player: Player }) {
  const step = usePlayer(player, ({ frame }) => frame?.step);
  const playing = usePlayer(player, () => player.playing);
  const opening =
    player.outline.steps === 0
      ? 'No process takes a step.'
      : 'Nothing has happened yet. Play, or step with the arrow keys.';
  return (
    // A screen reader could not keep up with play.
    <p class={step ? 'sentence' : 'sentence muted'} data-testid="sentence" aria-live={playing ? 'off' : 'polite'}>
      {step ? sentence(player.outline, step) : opening}
    </p>
  );
}
