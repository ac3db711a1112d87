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

/** What all algorithms declare that take silence for death. */
export function trustingTimeouts(timeout: number | undefined, every?: number): Pick<Protocol, 'periodic' | 'caution'> {
  return {
    periodic: every === undefined ? undefined : { every, timeout },
    caution({ delay }) {
      const roundTrip = 2 * practicalLongestDelay(delay);
      const harm = 'a live process may be taken for dead, and two may lead';
      if (longestDelay(delay) === Infinity) {
        const chosen =
          timeout === undefined ? ` With the default of ${formatNumber(roundTrip)} that is very rare.` : '';
        return `Delays have no bound, so whatever the timeout, ${harm}.${chosen}`;
      }
      if (timeout !== undefined && timeout < roundTrip) {
        return `The timeout of ${formatNumber(timeout)} is below the longest round trip, ${formatNumber(roundTrip)}, so ${harm}.`;
      }
      if (every !== undefined && every <= (timeout ?? roundTrip)) {
        return `The period of ${formatNumber(every)} is not above the timeout, so each election begins before the last can end.`;
      }
      return undefined;
    },
  };
}
