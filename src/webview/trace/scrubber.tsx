import { kindInk } from '../../figures/drawing/colours';
import type { TargetedPointerEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { trafficBlocks } from '../../figures/traffic';
import type { Violation } from '../../model/result';
import { formatNumber } from '../../model/wording';
import type { Player } from './player';
import { shareOfRun } from './share';
import { usePlayer } from './use-player';

/** The run's time from left to right, over a chart of the messages sent. */
export function Scrubber({ player, violations }: { player: Player; violations: Violation[] }) {
  const { steps, duration, traffic } = player.outline;
  const position = usePlayer(player, () => player.position);
  const time = usePlayer(player, () => player.time);
  const chart = useMemo(() => <Traffic traffic={traffic} />, [traffic]);
  const offset = (when: number, step: number) => `${100 * shareOfRun(player.outline, when, step)}%`;

  function scrub({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const fraction = (clientX - left) / width;
    if (duration > 0 && fraction > 0) player.seekTime(fraction * duration);
    else player.seek(Math.round(fraction * steps));
  }

  return (
    <div
      class="scrubber"
      role="slider"
      tabIndex={0}
      title="Messages sent over time. Drag to move through the run."
      aria-label="Position in the run"
      aria-valuemin={0}
      aria-valuemax={steps}
      aria-valuenow={position}
      aria-valuetext={`Step ${position} of ${steps}, time ${formatNumber(time, 2)}`}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        scrub(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}
    >
      {chart}
      <div class="to-come" style={{ left: offset(time, position) }} />
      {violations
        .filter(({ step }) => step <= steps)
        .map(({ kind, time, step }) => (
          <div
            key={kind}
            class="violation-mark"
            title={kind}
            style={{ left: offset(Math.min(time, duration), step) }}
          />
        ))}
      <div class="playhead" style={{ left: offset(time, position) }} />
    </div>
  );
}

function Traffic({ traffic }: { traffic: number[][] }) {
  return (
    <svg viewBox={`0 0 ${traffic[0]?.length ?? 1} 1`} preserveAspectRatio="none" aria-hidden>
      {trafficBlocks(traffic).map((blocks, kind) => (
        <path
          key={kind}
          class={kindInk(kind)}
          d={blocks.map(({ part, bottom, height }) => `M${part} ${1 - bottom}v${-height}h0.8v${height}z`).join('')}
        />
      ))}
    </svg>
  );
}
