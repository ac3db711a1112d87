import type { Selection } from './faults';
import type { Dice } from './random';

/** Those of the `eligible` positions that a selection picks, in ascending order. */
export function choose(who: Selection<number>, eligible: number[], dice: Dice): number[] {
  if (who.pick === 'all') return eligible;
  if (who.pick === 'named') {
    const named = new Set(who.names);
    return eligible.filter((position) => named.has(position));
  }
  const count = Math.min(who.count, eligible.length);
  return dice
    .shuffle([...eligible], count)
    .slice(0, count)
    .sort((one, other) => one - other);
}
