import { useRef } from 'preact/hooks';
import { between, clamp } from '../../figures/geometry';
import { CHART_MARGIN, paintResources } from '../../figures/resource-chart';
import { Layer } from '../canvas/layer';
import { useSize } from '../hooks';
import type { Player } from '../trace/player';
import { usePlayer } from '../trace/use-player';

export function Resources({ player }: { player: Player }) {
  const { outline } = player;
  const view = useRef<HTMLDivElement>(null);
  const size = useSize(view);
  const time = usePlayer(player, () => player.time);
  const [left, right] = [CHART_MARGIN.left, size.width - CHART_MARGIN.right];
  return (
    <section>
      <h2>
        Resource factors <span class="muted">over time, in gold while leading</span>
      </h2>
      <div
        ref={view}
        class="resources"
        role="img"
        aria-label="Each process's resource factor over time"
        onClick={({ offsetX }) => player.seekTime(clamp((offsetX - left) / (right - left), 0, 1) * outline.duration)}
      >
        <Layer size={size} inputs={[outline]} paint={(surface) => paintResources(surface, outline, size)} />
        <div class="now" style={{ left: `${between(left, right, time / (outline.duration || 1))}px` }} />
      </div>
    </section>
  );
}
