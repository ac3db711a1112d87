import type { Detection } from '../../model/faults';
import { spellData } from '../../model/plain-data';
import type { SendCounts } from '../faults/send-triggers';
import { Numbering } from './numbering';
import { OutOfReach } from './out-of-reach';

const MOST_SETS = 10_000;

/** The part of a state that belongs to no process. */
export interface Common {
  counts: SendCounts;
  /** The earliest first. */
  notices: { left: number; isRepeat: boolean }[];
  /** Detectors that have been chosen and have yet to take their step. */
  noticing: number[];
}

export class Commons {
  private readonly numbering = new Numbering<Common>();

  at(number: number): Common {
    return this.numbering.entries[number];
  }

  numberOf({ counts, notices, noticing }: Common): number {
    const common = { counts, notices, noticing };
    return this.numbering.numberOf(spellData(common), () => common);
  }
}

/** Each set of detectors that a notice can go to, and whether chance picks among them. */
export function detectorSets(
  { who }: Detection<number>,
  orphans: number[],
  isRepeat: boolean,
): { sets: number[][]; isRandom: boolean } {
  const listed = who.pick === 'named' ? orphans.filter((position) => who.names.includes(position)) : orphans;
  if (orphans.length === 0 || (who.pick !== 'random' && (listed.length > 0 || !isRepeat)))
    return { sets: [listed], isRandom: false };
  return { sets: subsets(orphans, who.pick === 'random' ? Math.min(who.count, orphans.length) : 1), isRandom: true };
}

function subsets(items: number[], size: number): number[][] {
  let count = 1;
  for (let taken = 0; taken < size; taken++) count *= (items.length - taken) / (taken + 1);
  if (count > MOST_SETS)
    throw new OutOfReach('The random detectors can be chosen in more ways than the limit of 10,000.');
  if (size === 0) return [[]];
  return items
    .slice(0, items.length - size + 1)
    .flatMap((first, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}
