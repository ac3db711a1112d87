export type Delay =
  | { model: 'uniform'; low: number; high: number }
  | { model: 'constant'; delay: number }
  | { model: 'exponential'; mean: number }
  | { model: 'synchronous' };

/** Infinite where there is none. */
export function longestDelay(delay: Delay): number {
  switch (delay.model) {
    case 'uniform':
      return delay.high;
    case 'constant':
      return delay.delay;
    case 'exponential':
      return Infinity;
    case 'synchronous':
      return 1;
  }
}

export function isLockStep(delay: Delay): boolean {
  return delay.model === 'synchronous' || (delay.model === 'constant' && delay.delay === 1);
}

/** The longest delay or, where there is none, one that a message in a million exceeds. */
export function practicalLongestDelay(delay: Delay): number {
  return delay.model === 'exponential' ? delay.mean * Math.log(1e6) : longestDelay(delay);
}

/** Just above two delays, so that rounding never lets a timer beat its answer. */
export function roundTrip(delay: Delay): number {
  return 2 * practicalLongestDelay(delay) * (1 + 2 ** -20);
}

export function spellDelay({ model, ...given }: Delay): string {
  const numbers = Object.values(given);
  return numbers.length === 0 ? model : `${model}(${numbers.join(', ')})`;
}
