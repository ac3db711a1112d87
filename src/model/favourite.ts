import type { Preference, Protocol } from './algorithm';
import { richest } from './ranking';

export interface Field {
  ids: readonly number[];
  /** The positions below this are processes. */
  size: number;
  stands(position: number): boolean;
  factor(position: number): number;
}

/** The position of the process that an algorithm would have win, or −1 if none stands. */
export function favourite(winner: Protocol['winner'], preference: Preference, field: Field): number {
  const { ids, size } = field;
  const prefers = (id: number, other: number): boolean => (preference === 'min' ? id < other : id > other);
  if (typeof winner === 'object') {
    const contenders = ids
      .slice(0, size)
      .flatMap((id, position) => (field.stands(position) ? { id, position, factor: field.factor(position) } : []));
    return contenders.length === 0 ? -1 : richest(contenders, winner.richestWithin, prefers).position;
  }
  let best = -1;
  for (let position = 0; position < size; position++) {
    if (field.stands(position) && (best < 0 || prefers(ids[position], ids[best]))) best = position;
  }
  return best;
}
