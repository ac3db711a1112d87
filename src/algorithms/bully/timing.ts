import type { Protocol } from '../../model/algorithm';
import { longestDelay, practicalLongestDelay } from '../../model/delay';
import { optional, positive } from '../../model/parameters';
import type { Identity } from '../../model/process';
import { formatNumber } from '../../model/wording';

export const TIMEOUT = {
  timeout: optional(positive('how long to wait for an answer; just above twice the longest delay if omitted')),
};

export const EVERY = { every: optional(positive('hold an election at time 0 and after each such period')) };

export function patience(process: Identity, timeout: number | undefined): number {
  return timeout ?? process.knows.roundTrip;
}

/** What all algorithms declare that take silence for death. A periodic election lasts up to `timeouts` of them. */
export function trustingTimeouts(
  timeout: number | undefined,
  every?: number,
  timeouts = 1,
): Pick<Protocol, 'periodic' | 'caution'> {
  return {
    periodic: every === undefined ? undefined : { every, timeout },
    caution({ delay }) {
      const roundTrip = 2 * practicalLongestDelay(delay);
      const harm = 'a live process may be taken for dead, and two may lead';
      if (timeout !== undefined && timeout < roundTrip && longestDelay(delay) < Infinity) {
        return `The timeout of ${formatNumber(timeout)} is below the longest round trip, ${formatNumber(roundTrip)}, so ${harm}.`;
      }
      const length = timeouts * (timeout ?? roundTrip);
      if (every !== undefined && every <= length) {
        return `An election can last ${formatNumber(length)}, so with a period of ${formatNumber(every)} the next may begin before it ends.`;
      }
      if (longestDelay(delay) < Infinity) return undefined;
      const chosen = timeout === undefined ? ` With the default of ${formatNumber(roundTrip)} that is very rare.` : '';
      return `Delays have no bound, so whatever the timeout, ${harm}.${chosen}`;
    },
  };
}
