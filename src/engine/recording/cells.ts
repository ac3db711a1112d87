import { isSameData } from '../../model/plain-data';
import type { Value } from '../../model/process';

export const NULL_CELL = ~0;

const PLACE_BITS = 12;

function placeOf(list: unknown[]): number {
  let hash = list.length;
  for (const item of list) hash = Math.imul(hash ^ (typeof item === 'number' ? item : 1), 0x9e3779b1);
  return hash >>> (32 - PLACE_BITS);
}

/** Turns values into the 32-bit cells of a trace, keeping each other value once. */
export class CellEncoder {
  /** `null` comes first, so that a reader knows the cell of a variable that has no value yet. */
  readonly constants: Value[] = [null, false, true];
  /** The length of the constants as text: a measure of their memory. */
  weight = 0;
  private readonly scalars = new Map<string | number, number>();
  private readonly structures = new Map<string, number>();
  /** By `placeOf`: the cell of the last list with that place. Finding it there is far quicker than spelling it out. */
  private readonly recentLists = new Int32Array(1 << PLACE_BITS);

  /** Short, so that V8 puts it into its callers. */
  encode(value: unknown): number {
    if (typeof value === 'number' && (value | 0) === value && value >= 0) return value;
    if (value === null || value === undefined) return NULL_CELL;
    if (typeof value === 'boolean') return value ? ~2 : ~1;
    return this.lookUp(value);
  }

  /** `likely` is a cell that may well stand for the value already: if it does, a list need not be spelt out. */
  reencode(value: unknown, likely: number): number {
    if (typeof value !== 'object' || value === null) return this.encode(value);
    return likely < 0 && isSameData(value, this.constants[~likely]) ? likely : this.lookUp(value);
  }

  private lookUp(value: unknown): number {
    if (typeof value === 'number' || typeof value === 'string') {
      return this.scalars.get(value) ?? this.keep(this.scalars, value, value);
    }
    const place = Array.isArray(value) ? placeOf(value) : 0;
    const recent = this.recentLists[place];
    if (recent < 0 && isSameData(value, this.constants[~recent])) return recent;
    const text = JSON.stringify(value);
    // Parsing makes a copy, which later steps cannot change.
    const cell = this.structures.get(text) ?? this.keep(this.structures, text, JSON.parse(text) as Value);
    return (this.recentLists[place] = cell);
  }

  private keep<Key>(known: Map<Key, number>, key: Key, value: Value): number {
    const cell = ~this.constants.length;
    this.constants.push(value);
    this.weight += typeof key === 'string' ? key.length : 8;
    known.set(key, cell);
    return cell;
  }
}
