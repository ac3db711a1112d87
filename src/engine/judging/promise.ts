import type { Election } from '../../model/election';
import { isCalm, startingFactor } from '../../model/faults';
import { favourite } from '../../model/favourite';
import { DEAD } from '../../model/process';
import type { Population } from '../population';

/** Who must lead at the end, and a phrase for it. Absent where the algorithm promises no one. */
export function promisedWinner(
  { protocol: { winner }, preference, faults }: Election,
  { ids, size, statuses, initiators }: Population,
  factorsAtLastTick?: Float64Array,
): { position: number; title: string } | undefined {
  if (winner === 'any') return undefined;
  const byResources = typeof winner === 'object';
  // Without ticks processes go by what they last heard, which is true only while nothing changes unannounced.
  const knowsAll = isCalm(faults) && faults.deadAtStart.every((position) => position === faults.formerLeader);
  if (byResources && factorsAtLastTick === undefined && !knowsAll) return undefined;

  const position = favourite(winner, preference, {
    ids,
    size,
    stands: (other) => statuses[other] !== DEAD && (winner !== 'best-initiator' || initiators[other] === 1),
    factor: (other) => factorsAtLastTick?.[other] ?? startingFactor(faults.resources, other),
  });
  const live = statuses.includes(DEAD) ? ' live' : '';
  const byId = `${preference === 'min' ? 'smallest' : 'largest'}${live} ${winner === 'best' ? 'ID' : 'initiator'}`;
  return position < 0 ? undefined : { position, title: byResources ? 'best process by its resources' : byId };
}
