import type { Wakeup } from '../model/election';
import { Dice } from '../model/random';
import type { IdChoice, Scenario, Selection } from '../model/scenario';

export function drawIds(choice: IdChoice, size: number, seed: number): number[] {
  if (Array.isArray(choice)) return choice;
  const ids = new Array<number>(size);
  for (let position = 0; position < size; position++)
    ids[position] = choice === 'descending' ? size - position : position + 1;
  return choice === 'random' ? new Dice(seed, 'ids').shuffle(ids) : ids;
}

export function drawWakeups(groups: Scenario['initiators'], ids: number[], seed: number): Wakeup[] {
  const select = selector(ids, new Dice(seed, 'initiators'));
  if (groups.length === 1 && groups[0].who.pick !== 'named') {
    return [{ time: groups[0].at, processes: select(groups[0].who).sort() }];
  }
  // With random IDs, an ID and a position may turn out to name one process. Its earlier time stands.
  const taken = new Set<number>();
  const byTime = new Map<number, number[]>();
  for (const { who, at } of groups.toSorted((one, other) => one.at - other.at)) {
    const positions = byTime.get(at) ?? [];
    for (const position of select(who)) if (taken.size < taken.add(position).size) positions.push(position);
    if (positions.length > 0) byTime.set(at, positions);
  }
  return [...byTime].map(([time, positions]) => ({ time, processes: Int32Array.from(positions).sort() }));
}

/** Turns selections into positions. */
function selector(ids: number[], dice: Dice): (who: Selection) => Int32Array {
  let positionsById: Map<number, number> | undefined;
  const positionOf = (id: number): number => {
    positionsById ??= new Map(ids.map((known, position) => [known, position]));
    return positionsById.get(id) ?? -1;
  };
  return (who) => {
    if (who.pick === 'named')
      return Int32Array.from(who.names, (name) => ('id' in name ? positionOf(name.id) : name.position));
    const everyone = new Int32Array(ids.length);
    for (let position = 0; position < ids.length; position++) everyone[position] = position;
    return who.pick === 'all' ? everyone : dice.shuffle(everyone, who.count).slice(0, who.count);
  };
}
