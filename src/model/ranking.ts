/** A process with its resource factor. */
export interface Contender {
  id: number;
  factor: number;
}

/** Whether a factor is at least `other` − `delta`. Rounding must not decide: 11.6 − 1 is 10.6. */
export function isWithin(factor: number, other: number, delta: number): boolean {
  return factor >= other - delta - 1e-12 * Math.abs(other);
}

/**
 * The best ID among those within `delta` of the greatest factor. Comparing two at a time would not do, because "within
 * delta" is not transitive. There must be a contender.
 */
export function richest<Entry extends Contender>(
  contenders: readonly Entry[],
  delta: number,
  prefers: (id: number, other: number) => boolean,
): Entry {
  const greatest = contenders.reduce((most, { factor }) => Math.max(most, factor), -Infinity);
  return contenders
    .filter(({ factor }) => isWithin(factor, greatest, delta))
    .reduce((best, entry) => (prefers(entry.id, best.id) ? entry : best));
}
