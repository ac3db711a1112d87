import type { Value } from '../../model/process';
import { hashOf, isKeptAs, Snapshots } from './structures';

export const NULL_CELL = ~0;

/** Turns values into the 32-bit cells of a trace, keeping each other value once. */
export class CellEncoder {
  /** `null` comes first, so that a reader knows the cell of a variable that has no value yet. */
  readonly constants: Value[] = [null, false, true];
  private readonly snapshots = new Snapshots();
  private readonly scalars = new Map<string | number, number>();
  /** By hash. Where two collide, one may be kept twice, which costs only room. */
  private readonly structures = new Map<number, number>();

  get weight(): number {
    return this.snapshots.weight;
  }

  /** Short, so that V8 puts it into its callers. */
  encode(value: unknown): number {
    if (typeof value === 'number' && (value | 0) === value && value >= 0) return value;
    if (value === null || value === undefined) return NULL_CELL;
    if (typeof value === 'boolean') return value ? ~2 : ~1;
    return this.lookUp(value);
  }

  standsFor(cell: number, value: unknown): boolean {
    return cell >= 0 ? cell === value : isKeptAs(value, this.constants[~cell]);
  }

  private lookUp(value: unknown): number {
    if (typeof value === 'number' || typeof value === 'string')
      return this.scalars.get(value) ?? this.keep(this.scalars, value, value);
    const hash = hashOf(value);
    const known = this.structures.get(hash);
    return known !== undefined && this.standsFor(known, value) ? known : this.keep(this.structures, hash, value);
  }

  private keep<Key>(known: Map<Key, number>, key: Key, value: unknown): number {
    const cell = ~this.constants.length;
    this.constants.push(this.snapshots.of(value));
    known.set(key, cell);
    return cell;
  }
}
