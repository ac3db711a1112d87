import type { RefObject } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Target } from '../../figures/emphasis';
import { linkCount } from '../../figures/graph';
import { NetworkFigure } from '../../figures/network-figure';
import { MOST_LINKS, paintLinks } from '../../figures/network/paint-links';
import { paintMessages } from '../../figures/network/paint-messages';
import { paintProcesses } from '../../figures/network/paint-processes';
import { culpritsAt, sidesAt, type Scene } from '../../figures/network/scene';
import { panned, UNZOOMED, zoomed } from '../../figures/zoom';
import type { Violation } from '../../model/result';
import { counted, listed } from '../../model/wording';
import { FigureView } from '../canvas/figure-view';
import { Layer } from '../canvas/layer';
import { useSize } from '../hooks';
import type { Focus } from '../trace/focus';
import type { Player } from '../trace/player';
import { usePlayer } from '../trace/use-player';
import { Legend } from './legend';
import { useLayout } from './use-layout';

/** Three layers, each painted only as often as it changes: links, processes and messages. */
export function NetworkView({ focus, violations }: { focus: Focus; violations: Violation[] }) {
  const { player } = focus;
  const { outline } = player;
  const network = outline.underlay ?? outline.network;
  const view = useRef<HTMLDivElement>(null);
  const size = useSize(view);
  const layout = useLayout(network);
  const [zoom, setZoom] = useState(UNZOOMED);
  const frame = usePlayer(player, () => player.frame);
  const emphasis = usePlayer(focus, () => focus.emphasis);
  const figure = useMemo(
    () => (typeof layout === 'number' || size.width === 0 ? undefined : new NetworkFigure(network, layout, size, zoom)),
    [network, layout, size, zoom],
  );
  const scene = useMemo(
    () => figure && frame && { figure, outline, frame, emphasis },
    [figure, outline, frame, emphasis],
  );
  const sides = sidesAt(outline, player.position);
  const culprits = culpritsAt(violations, player.position);
  const messageTargets = useRef<Target[]>([]);
  const processTargets = () =>
    figure?.points.map((at, process) => ({ at, reach: figure.radius + 3, pick: { process } })) ?? [];

  return (
    <div class="network-view">
      <FigureView
        view={view}
        name="network"
        label={`The network of ${counted(network.size, 'process', 'processes')}`}
        targets={() => [...processTargets(), ...messageTargets.current]}
        onPick={(picked) => focus.pick(picked)}
        onPan={(by) => setZoom((last) => panned(last, by, size))}
        onZoom={(factor, about) => setZoom((last) => zoomed(last, factor, size, network.size, about))}
        onFit={() => setZoom(UNZOOMED)}
      >
        {typeof layout === 'number' && <p class="muted">Laying out the network: {Math.round(layout * 100)}%</p>}
        {scene && (
          <>
            <Layer
              size={size}
              inputs={[figure, sides]}
              paint={(surface) => paintLinks(surface, scene.figure, outline, sides)}
            />
            <Layer size={size} inputs={[scene]} paint={(surface) => paintProcesses(surface, scene, culprits)} />
            <Messages player={player} scene={scene} targets={messageTargets} />
            <Omissions scene={scene} />
          </>
        )}
      </FigureView>
      <div class="legend">{scene && <Legend scene={scene} />}</div>
    </div>
  );
}

function Omissions({ scene: { outline, frame } }: { scene: Scene }) {
  const sampled = [
    ...(linkCount(outline.underlay ?? outline.network) > MOST_LINKS ? ['links'] : []),
    ...(frame.inFlight.length < frame.inFlightCount ? ['messages'] : []),
  ];
  return sampled.length === 0 ? null : <p class="omissions muted">A sample of the {listed(sampled)}</p>;
}

function Messages({ player, scene, targets }: { player: Player; scene: Scene; targets: RefObject<Target[]> }) {
  const time = usePlayer(player, () => player.time);
  return (
    <Layer
      size={scene.figure.size}
      inputs={[scene, time]}
      paint={(surface) => (targets.current = paintMessages(surface, scene, time))}
    />
  );
}
