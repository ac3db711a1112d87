import { sentence } from '../../figures/narration';
import type { Violation } from '../../model/result';
import { counted, formatNumber } from '../../model/wording';
import { Dropdown, IconButton } from '../controls';
import { NetworkView } from '../network/network-view';
import { FaultMarks, Reigns } from './history-tracks';
import { SPEEDS, type Player } from './player';
import { Scrubber } from './scrubber';
import { useShortcuts } from './shortcuts';
import { usePlayer } from './use-player';

/** The network at the current step, and the means to move it. */
export function Stage({ player, violations }: { player: Player; violations: Violation[] }) {
  useShortcuts(player);
  const { complete, steps } = player.outline;
  return (
    <section class="stage" aria-label="Trace">
      <NetworkView player={player} violations={violations} />
      <Sentence player={player} />
      <div class="timeline">
        <FaultMarks player={player} />
        <Scrubber player={player} violations={violations} />
        <Reigns player={player} />
      </div>
      <div class="transport" role="group" aria-label="Playback">
        <Buttons player={player} />
        <Position player={player} />
        <Speed player={player} />
      </div>
      {!complete && <p class="muted aside">The trace ends after {counted(steps, 'step')}, before the election does.</p>}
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

function Buttons({ player }: { player: Player }) {
  const playing = usePlayer(player, () => player.playing);
  return (
    <div class="buttons">
      <IconButton icon="start" label="Go to start" shortcut="Home" onClick={() => player.seek(0)} />
      <IconButton icon="back" label="Step back" shortcut="←" onClick={() => player.step(-1)} />
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        shortcut="Space"
        primary
        onClick={() => player.toggle()}
      />
      <IconButton icon="forward" label="Step forward" shortcut="→" onClick={() => player.step(1)} />
      <IconButton icon="end" label="Go to end" shortcut="End" onClick={() => player.seek(player.outline.steps)} />
    </div>
  );
}

function Position({ player }: { player: Player }) {
  const position = usePlayer(player, () => player.position);
  const time = usePlayer(player, () => player.time.toFixed(2));
  return (
    <p class="position">
      <span>
        <span class="muted">step </span>
        <span data-testid="position">
          {formatNumber(position)} / {formatNumber(player.outline.steps)}
        </span>
      </span>
      <span>
        <span class="muted">time </span>
        {time}
      </span>
    </p>
  );
}

function Speed({ player }: { player: Player }) {
  const speed = usePlayer(player, () => player.speed);
  return (
    <Dropdown
      label="Speed"
      options={SPEEDS.map((option) => `${option}×`)}
      chosen={SPEEDS.indexOf(speed)}
      onChoose={(index) => player.setSpeed(index)}
    />
  );
}
