const COLUMN_TYPES = { Uint8Array, Int16Array, Uint16Array, Int32Array, Float64Array };

/** What JSON cannot say: a typed array, by the text that leads to its bytes, or a number that is not finite. */
interface Packed {
  $packed: keyof typeof COLUMN_TYPES | 'number';
  text: string;
}

/** As JSON. `store` keeps the bytes of each typed array, and returns the text that stands for them. */
export function packJson(data: unknown, store: (bytes: Uint8Array, width: number) => string): string {
  return JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value)) return { $packed: 'number', text: String(value) };
    if (!ArrayBuffer.isView(value)) return value;
    const type = Object.entries(COLUMN_TYPES).find(([, Column]) => value instanceof Column);
    if (!type) throw new TypeError(`A ${value.constructor.name} cannot be packed.`);
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return { $packed: type[0], text: store(bytes, type[1].BYTES_PER_ELEMENT) };
  });
}

/** `load` returns, in a buffer of their own, the bytes that `store` was given. */
export function unpackJson(json: string, load: (text: string, width: number) => Uint8Array<ArrayBuffer>): unknown {
  // A reviver makes parsing several times slower.
  if (!json.includes('$packed')) return JSON.parse(json);
  return JSON.parse(json, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null || !('$packed' in value)) return value;
    const { $packed, text } = value as Packed;
    if ($packed === 'number') return Number(text);
    const Column = COLUMN_TYPES[$packed];
    return new Column(load(text, Column.BYTES_PER_ELEMENT).buffer);
  });
}
