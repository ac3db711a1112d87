import type { Bound } from '../../model/bounds';
import { LIMITS } from '../../model/limits';
import type { NetworkFacts } from '../../model/network';
import { optional, whole } from '../../model/parameters';
import { counted } from '../../model/wording';

/** For the algorithms that run for as many rounds as they believe the diameter to be. */
export const DIAMETER = {
  diameter: optional(whole('the D that the processes believe; the true one if omitted', 0, LIMITS.processes)),
};

export function dOnEachChannel(believed: number | undefined): Bound {
  return {
    metric: 'messages',
    relation: 'exactly',
    formula: 'D on each channel',
    value: (run) => (believed ?? run.diameter) * run.channels,
  };
}

export function tooSmallDiameter(believed: number | undefined, { diameter = 0 }: NetworkFacts): string | undefined {
  if (believed === undefined || believed >= diameter) return undefined;
  return `The diameter is ${diameter}, so after ${counted(believed, 'round')} some process may not have heard of the best ID.`;
}
