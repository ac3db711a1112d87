import type { Value } from './process';

/** Whole numbers in full with thousands marked, others to `decimals` places or, if tiny, as many digits. */
export function formatNumber(value: number, decimals = 3): string {
  if (Number.isNaN(value)) return 'not a number';
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '-∞';
  const rounded = Number(Math.abs(value) < 0.1 ? value.toPrecision(decimals) : value.toFixed(decimals));
  // Intl would do this too, but loading its data takes longer than a small run.
  return String(rounded).replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function formatValue(value: Value | undefined): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : formatNumber(value);
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${formatValue(field)}`);
  return `{${fields.join(', ')}}`;
}

/** A message as a book writes it: `tok(7)`. */
export function formatMessage(kind: string, fields: Readonly<Record<string, Value>>): string {
  const values = Object.values(fields);
  return values.length === 0 ? kind : `${kind}(${values.map(formatValue).join(', ')})`;
}
