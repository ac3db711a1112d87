import { withRoom } from '../../model/growth';

/** A typed array that grows at its end. */
export class Column<Entries extends Uint8Array | Uint16Array | Int32Array | Float64Array> {
  length = 0;

  constructor(public entries: Entries) {}

  push(entry: number): void {
    if (this.length === this.entries.length) this.entries = withRoom(this.entries, this.length + 64);
    this.entries[this.length++] = entry;
  }

  replaceLast(entry: number): void {
    this.entries[this.length - 1] = entry;
  }

  /** A copy, because a view would carry its whole buffer to another process. */
  trimmed(): Entries {
    return this.entries.slice(0, this.length) as Entries;
  }
}
