import type { Violation } from '../../model/result';
import { formatNumber } from '../../model/wording';
import { Dropdown, IconButton } from '../controls';
import type { Player } from './player';
import { seekStatusChange, seekViolation } from './shortcuts';
import { usePlayer } from './use-player';

/** The means to move through a run. */
export function Transport({ player, violations }: { player: Player; violations: Violation[] }) {
  const playing = usePlayer(player, () => player.playing);
  const speed = usePlayer(player, () => player.speed);
  return (
    <div class="transport" role="group" aria-label="Playback">
      <div class="buttons">
        <IconButton icon="start" label="Go to start" shortcut="Home" onClick={() => player.seek(0)} />
        <IconButton icon="earlier" label="Back one time unit" shortcut="Shift+←" onClick={() => player.stepTime(-1)} />
        <IconButton icon="back" label="Step back" shortcut="←" onClick={() => player.step(-1)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          shortcut="Space"
          primary
          onClick={() => player.toggle()}
        />
        <IconButton icon="forward" label="Step forward" shortcut="→" onClick={() => player.step(1)} />
        <IconButton icon="later" label="Forward one time unit" shortcut="Shift+→" onClick={() => player.stepTime(1)} />
        <IconButton icon="end" label="Go to end" shortcut="End" onClick={() => player.seek(player.outline.steps)} />
        <IconButton
          icon="change"
          label="Next status change"
          shortcut="], or [ for the one before"
          onClick={() => seekStatusChange(player, 1)}
        />
        {violations.length > 0 && (
          <IconButton
            icon="violation"
            label="Go to the violation"
            shortcut="V"
            onClick={() => seekViolation(player, violations)}
          />
        )}
      </div>
      <Position player={player} />
      <Dropdown
        label="Speed"
        options={player.speeds.map((option) => (option < 1 ? `1/${1 / option}×` : `${option}×`))}
        chosen={player.speeds.indexOf(speed)}
        onChoose={(index) => player.setSpeed(index)}
      />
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
      <span hidden={player.outline.untimed}>
        <span class="muted">time </span>
        <span data-testid="time">{time}</span>
      </span>
    </p>
  );
}
