/** Says what in a state or a message is not plain data. */
export class NotPlainError extends Error {}

const DEEPEST = 200;

/** A text that is equal for equal data. Unlike JSON it tells `Infinity`, `NaN`, `null` and `undefined` apart. */
export function spellData(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (value === null || value === undefined || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  if (depth > DEEPEST) throw new NotPlainError('data that contains itself');
  if (Array.isArray(value)) return `[${Array.from(value, (item) => spellData(item, depth + 1)).join()}]`;
  const prototype: unknown = typeof value === 'object' ? Object.getPrototypeOf(value) : undefined;
  if (prototype !== Object.prototype && prototype !== null) {
    throw new NotPlainError(`a ${typeof value === 'object' ? value.constructor.name : typeof value}`);
  }
  let text = '{';
  for (const [name, field] of Object.entries(value)) text += `${name.length}:${name}=${spellData(field, depth + 1)},`;
  return `${text}}`;
}

export function copyData<Data>(value: Data): Data {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyData) as Data;
  const copy = { ...value };
  for (const name in copy) copy[name] = copyData(copy[name]);
  return copy;
}
