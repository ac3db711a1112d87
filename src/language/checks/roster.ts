import type { IdChoice, ProcessName } from '../../model/scenario';
import { formatNumber } from '../../model/wording';

const AMBIGUOUS = -1;

/** Equal for two names that are certain to mean one process. */
export function keyOf(name: ProcessName): number {
  return 'id' in name ? name.id : -1 - name.position;
}

/** Which IDs a scenario's processes have, and where, as far as that is known without the seed. */
export class Roster {
  private positions: Map<number, number> | undefined;

  constructor(
    private readonly ids: IdChoice,
    readonly size: number,
  ) {}

  has(id: number): boolean {
    return Array.isArray(this.ids) ? this.index(this.ids).has(id) : id >= 1 && id <= this.size;
  }

  isShared(id: number): boolean {
    return Array.isArray(this.ids) && this.index(this.ids).get(id) === AMBIGUOUS;
  }

  /** Absent where the seed decides. */
  positionOf(id: number): number | undefined {
    if (Array.isArray(this.ids)) return this.index(this.ids).get(id);
    return { ascending: id - 1, descending: this.size - id, random: undefined, every: undefined }[this.ids];
  }

  /** An ID that several processes have. */
  repeatedId(): number | undefined {
    if (!Array.isArray(this.ids)) return undefined;
    return Float64Array.from(this.ids)
      .sort()
      .find((id, index, sorted) => id === sorted[index + 1]);
  }

  describe(): string {
    if (!Array.isArray(this.ids)) return `The IDs go from 1 to ${formatNumber(this.size)}.`;
    return `The IDs are ${this.ids.slice(0, 12).join(', ')}${this.ids.length > 12 ? ', …' : '.'}`;
  }

  private index(ids: number[]): Map<number, number> {
    if (this.positions === undefined) {
      const positions = new Map<number, number>();
      ids.forEach((id, position) => positions.set(id, positions.has(id) ? AMBIGUOUS : position));
      this.positions = positions;
    }
    return this.positions;
  }
}
