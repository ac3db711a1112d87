import { withRoom } from '../model/growth';

/** Whole numbers in an array that grows at its end. */
export class Column {
  length = 0;
  entries = new Int32Array(0);

  push(entry: number): void {
    if (this.length === this.entries.length) this.entries = withRoom(this.entries, this.length + 1024);
    this.entries[this.length++] = entry;
  }

  trimmed(): Int32Array {
    return this.entries.subarray(0, this.length);
  }
}
