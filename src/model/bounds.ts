/** What a bound may depend on. */
export interface Circumstances {
  readonly n: number;
  readonly m: number;
  readonly channels: number;
  /** The number of initiators. */
  readonly k: number;
  /** Of the network that the algorithm runs on. Reading it may cost a search of the graph. */
  readonly diameter: number;
  readonly preference: 'min' | 'max';
  /** Who is dead from the start. `leader` is just the would-be winner. No bound is shown after any later fault. */
  readonly dead: 'nobody' | 'leader' | 'others';
  /** Whether the others still name that process, as after `crash leader`. */
  readonly mourning: boolean;
  /** How many IDs, dead or alive, beat the worst initiator's. NaN where initiators start at different times. */
  readonly above: number;
  /** Of the finished run. */
  readonly rounds: number;
  readonly elections: number;
}

export type Relation = 'exactly' | 'at most' | 'at least' | 'on average' | 'on average at least';

/** A published cost. Time counts from the first start, in units of the longest delay. */
export interface Bound {
  metric: 'messages' | 'time' | 'rounds';
  relation: Relation;
  formula: string;
  /** The condition or case, in words: "all initiate". */
  when?: string;
  /** Nothing where the bound does not apply. */
  value(circumstances: Circumstances): number | undefined;
}

/** A bound worked out for one run, in the run's own units. */
export interface WorkedBound extends Omit<Bound, 'value'> {
  value: number;
}

/** Those that apply. `unit` is the longest delay. */
export function workOut(
  bounds: readonly Bound[],
  circumstances: Circumstances,
  unit: number,
  firstStart: number,
): WorkedBound[] {
  return bounds.flatMap((bound) => {
    const plain = bound.value(circumstances) ?? NaN;
    if (bound.metric !== 'time') return Number.isFinite(plain) ? [{ ...bound, value: plain }] : [];
    const scaled = unit === 1 ? bound.formula : `${unit}·(${bound.formula})`;
    const value = firstStart + unit * plain;
    return Number.isFinite(value)
      ? [{ ...bound, formula: firstStart === 0 ? scaled : `${firstStart} + ${scaled}`, value }]
      : [];
  });
}

export function harmonic(n: number): number {
  // Past here the series agrees with the sum to the last digit, and takes no time.
  if (n > 1000) return Math.log(n) + 0.5772156649015329 + 1 / (2 * n) - 1 / (12 * n ** 2) + 1 / (120 * n ** 4);
  let sum = 0;
  for (let term = Math.floor(n); term >= 1; term--) sum += 1 / term;
  return sum;
}
