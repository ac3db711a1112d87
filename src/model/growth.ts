type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** The column itself if it has room for `length` entries, else a copy with room to spare. */
export function withRoom<Entries extends Column>(column: Entries, length: number): Entries {
  if (length <= column.length) return column;
  const Kind = column.constructor as new (length: number) => Entries;
  const larger = new Kind(Math.max(length, 2 * column.length));
  larger.set(column);
  return larger;
}
