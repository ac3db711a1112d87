import { useLayoutEffect, useState } from 'preact/hooks';
import type { Player } from './player';

/** In play, what must be read changes no more often than this. */
const CALM_MILLISECONDS = 200;

/** Renders the component again whenever what it `reads` of the player, or of another such source, changes. */
export function usePlayer<Source extends Pick<Player, 'subscribe'>, Read>(
  source: Source,
  reads: (source: Source) => Read,
): Read {
  const [, remember] = useState(() => reads(source));
  useLayoutEffect(() => source.subscribe(() => remember(() => reads(source))), [source]);
  return reads(source);
}

/** The position, for views that are costly to refresh and that no eye could follow at the pace of a long run. */
export function useCalmPosition(player: Player): number {
  const [position, setPosition] = useState(player.position);
  useLayoutEffect(() => {
    let lastChange = -Infinity;
    let shown = position;
    return player.subscribe(() => {
      if (player.position === shown || (player.playing && performance.now() - lastChange < CALM_MILLISECONDS)) return;
      lastChange = performance.now();
      setPosition((shown = player.position));
    });
  }, [player]);
  return position;
}
