import type { Value } from '../../model/process';

/** Turns values into the 32-bit cells of a trace, keeping each other value once. */
export class CellEncoder {
  /** `null` comes first, so that a reader knows the cell of a variable that has no value yet. */
  readonly constants: Value[] = [null, false, true];
  /** The length of the constants as text: a measure of their memory. */
  weight = 0;
  private readonly scalars = new Map<string | number, number>();
  private readonly structures = new Map<string, number>();

  encode(value: unknown): number {
    if (typeof value === 'number' && (value | 0) === value && value >= 0) return value;
    if (value === null || value === undefined) return ~0;
    if (typeof value === 'boolean') return value ? ~2 : ~1;
    if (typeof value === 'number' || typeof value === 'string') {
      return this.scalars.get(value) ?? this.keep(this.scalars, value, value);
    }
    const text = JSON.stringify(value);
    // Parsing makes a copy, which later steps cannot change.
    return this.structures.get(text) ?? this.keep(this.structures, text, JSON.parse(text) as Value);
  }

  private keep<Key>(known: Map<Key, number>, key: Key, value: Value): number {
    const cell = ~this.constants.length;
    this.constants.push(value);
    this.weight += typeof key === 'string' ? key.length : 8;
    known.set(key, cell);
    return cell;
  }
}
