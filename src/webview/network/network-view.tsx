import { useMemo, useRef } from 'preact/hooks';
import { linkCount } from '../../figures/graph';
import { NetworkFigure } from '../../figures/network-figure';
import { MOST_LINKS, paintLinks } from '../../figures/network/paint-links';
import { paintMessages } from '../../figures/network/paint-messages';
import { paintProcesses } from '../../figures/network/paint-processes';
import { sidesAt, type Scene } from '../../figures/network/scene';
import type { Violation } from '../../model/result';
import { counted, listed } from '../../model/wording';
import { Layer } from '../canvas/layer';
import { useSize } from '../hooks';
import type { Player } from '../trace/player';
import { usePlayer } from '../trace/use-player';
import { Legend } from './legend';
import { useLayout } from './use-layout';

/** Three layers, each painted only as often as it changes: links, processes and messages. */
export function NetworkView({ player, violations }: { player: Player; violations: Violation[] }) {
  const { outline } = player;
  const network = outline.underlay ?? outline.network;
  const view = useRef<HTMLDivElement>(null);
  const size = useSize(view);
  const layout = useLayout(network);
  const frame = usePlayer(player, () => player.frame);
  const figure = useMemo(
    () => (typeof layout === 'number' || size.width === 0 ? undefined : new NetworkFigure(network, layout, size)),
    [network, layout, size],
  );
  const scene = useMemo(() => figure && frame && { figure, outline, frame }, [figure, outline, frame]);
  const sides = sidesAt(outline, player.position);
  const culprits = violations.flatMap(({ step, processes }) => (step <= player.position ? processes : []));

  return (
    <>
      <div
        ref={view}
        class="network"
        role="img"
        aria-label={`The network of ${counted(network.size, 'process', 'processes')}`}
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
            <Messages player={player} scene={scene} />
            <Omissions scene={scene} />
          </>
        )}
      </div>
      <div class="legend">{scene && <Legend scene={scene} />}</div>
    </>
  );
}

function Omissions({ scene: { outline, frame } }: { scene: Scene }) {
  const sampled = [
    ...(linkCount(outline.underlay ?? outline.network) > MOST_LINKS ? ['links'] : []),
    ...(frame.inFlight.length < frame.inFlightCount ? ['messages'] : []),
  ];
  return sampled.length === 0 ? null : <p class="omissions muted">A sample of the {listed(sampled)}</p>;
}

function Messages({ player, scene }: { player: Player; scene: Scene }) {
  const time = usePlayer(player, () => player.time);
  return (
    <Layer size={scene.figure.size} inputs={[scene, time]} paint={(surface) => paintMessages(surface, scene, time)} />
  );
}
