// Lists and records as a trace keeps them: plain data, with `null` for `undefined`.
import type { Value } from '../../model/process';

type Fields = Readonly<Record<string, unknown>>;

/** Whether `kept` is a snapshot of the value. It goes no deeper than `kept`, so the value may contain itself. */
export function isKeptAs(value: unknown, kept: unknown): boolean {
  if (typeof value !== 'object' || typeof kept !== 'object' || value === null || kept === null)
    return (value ?? null) === kept || Object.is(value, kept);
  if (Array.isArray(value)) return Array.isArray(kept) && hasSameItems(value, kept);
  return !Array.isArray(kept) && hasSameFields(value as Fields, kept as Fields);
}

function hasSameItems(list: readonly unknown[], kept: readonly unknown[]): boolean {
  if (list.length !== kept.length) return false;
  for (let index = 0; index < list.length; index++)
    if (list[index] !== kept[index] && !isKeptAs(list[index], kept[index])) return false;
  return true;
}

function hasSameFields(fields: Fields, kept: Fields): boolean {
  const names = Object.keys(kept);
  let count = 0;
  for (const name in fields) {
    if (name !== names[count++] || (fields[name] !== kept[name] && !isKeptAs(fields[name], kept[name]))) return false;
  }
  return count === names.length;
}

/** Equal for equal data, and small enough to be a quick key. */
export function hashOf(value: unknown): number {
  if (typeof value === 'number') return Number.isInteger(value) ? value & 0x3fffffff : (value * 2 ** 20) & 0x3fffffff;
  if (typeof value === 'string') return hashOfText(value);
  if (typeof value !== 'object' || value === null) return value === true ? 1 : value === false ? 2 : 3;
  let hash = Array.isArray(value) ? 4 : 6;
  if (Array.isArray(value)) for (let index = 0; index < value.length; index++) hash = mixed(hash, hashOf(value[index]));
  else for (const name in value) hash = mixed(hash ^ name.charCodeAt(0), hashOf((value as Fields)[name]));
  return hash;
}

function hashOfText(text: string): number {
  let hash = 5;
  for (let index = 0; index < text.length; index++) hash = mixed(hash, text.charCodeAt(index));
  return hash;
}

function mixed(hash: number, part: number): number {
  const product = Math.imul((hash + part + 1) | 0, 0x9e3779b1);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

/** Makes copies that later steps cannot change. */
export class Snapshots {
  /** About the length of all of them as text: a measure of their memory. */
  weight = 0;

  of(value: unknown): Value {
    if (typeof value !== 'object' || value === null) {
      this.weight +=
        typeof value === 'string' ? value.length + 3 : typeof value === 'number' && value % 1 !== 0 ? 18 : 4;
      return (value ?? null) as Value;
    }
    this.weight += 2;
    if (Array.isArray(value)) {
      const items: Value[] = [...value];
      for (let index = 0; index < items.length; index++) items[index] = this.of(items[index]);
      return items;
    }
    const fields: Record<string, Value> = { ...value };
    for (const name in fields) {
      this.weight += name.length + 3;
      fields[name] = this.of(fields[name]);
    }
    return fields;
  }
}
