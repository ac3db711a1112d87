import { useLayoutEffect, useState } from 'preact/hooks';
import type { Player } from './player';

/** Renders the component again whenever what it `reads` of the player changes. */
export function usePlayer<Read>(player: Player, reads: (player: Player) => Read): Read {
  const [, remember] = useState(() => reads(player));
  useLayoutEffect(() => player.subscribe(() => remember(() => reads(player))), [player]);
  return reads(player);
}
