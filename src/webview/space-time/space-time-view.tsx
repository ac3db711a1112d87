import { useMemo, useRef } from 'preact/hooks';
import type { Target } from '../../figures/emphasis';
import { SpaceTimeFigure } from '../../figures/space-time/figure';
import { paintDiagram } from '../../figures/space-time/paint-diagram';
import { extentOf } from '../../figures/space-time/stretch';
import { FigureView } from '../canvas/figure-view';
import { Layer } from '../canvas/layer';
import { IconButton } from '../controls';
import { useSize } from '../hooks';
import { useRemembered } from '../memory';
import type { Focus } from '../trace/focus';
import type { Player } from '../trace/player';
import { usePlayer } from '../trace/use-player';
import { useStretch } from './use-stretch';

export function SpaceTimeView({ focus }: { focus: Focus }) {
  const { player } = focus;
  const view = useRef<HTMLDivElement>(null);
  const size = useSize(view);
  const [toScale, setToScale] = useRemembered('toScale', false);
  const { stretch, pan, zoom, fit } = useStretch(focus, size, toScale);
  const emphasis = usePlayer(focus, () => focus.emphasis);
  const figure = useMemo(
    () => stretch && new SpaceTimeFigure(player.outline, stretch, size, toScale),
    [stretch, size, toScale],
  );
  const targets = useRef<Target[]>([]);
  const playheadShare = () => (figure?.playhead(player.position, player.time) ?? 0) / size.width;

  return (
    <div class="space-time-view">
      <FigureView
        view={view}
        name="space-time"
        label="The space-time diagram. The event table holds the same steps."
        tools={
          <IconButton icon="clock" label="Draw time to scale" pressed={toScale} onClick={() => setToScale(!toScale)} />
        }
        targets={() => targets.current}
        onPick={(picked) => focus.pick(picked)}
        onPan={({ x }) => pan(x / size.width)}
        onZoom={(factor, about) => zoom(factor, about ? about.x / size.width : playheadShare())}
        onFit={fit}
      >
        {figure && (
          <>
            <Layer
              size={size}
              inputs={[figure, emphasis]}
              paint={(surface) => (targets.current = paintDiagram(surface, figure, emphasis))}
            />
            <Playhead player={player} figure={figure} />
          </>
        )}
      </FigureView>
      <p class="extent muted" data-testid="extent">
        {stretch && extentOf(player.outline, stretch)}
      </p>
    </div>
  );
}

function Playhead({ player, figure }: { player: Player; figure: SpaceTimeFigure }) {
  const x = usePlayer(player, () => player.time + player.position) && figure.playhead(player.position, player.time);
  const { top, bottom, left } = figure;
  return (
    <div class="now" style={{ translate: `${Math.max(x, left)}px`, top: `${top}px`, height: `${bottom - top}px` }} />
  );
}
