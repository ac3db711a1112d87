type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** A block of such a length comes straight from the system, which gives it a page only when that is written. */
const LEAPS = { from: 1 << 15, to: 1 << 21, by: 8 };

/** The column itself if it has room for `length` entries, else a copy with room to spare. */
export function withRoom<Entries extends Column>(column: Entries, length: number): Entries {
  if (length <= column.length) return column;
  const Kind = column.constructor as new (length: number) => Entries;
  const factor = column.length >= LEAPS.from && column.length < LEAPS.to ? LEAPS.by : 2;
  const larger = new Kind(Math.max(length, factor * column.length));
  larger.set(column);
  return larger;
}
