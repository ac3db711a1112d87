import { InvalidArgumentError } from 'commander';
import type { Shard } from '../jobs/sweep/sweep';
import { formatNumber } from '../model/wording';

const MOST_THREADS = 512;
/** Node itself takes most of this. */
const LEAST_MEGABYTES = 200;
/** A timer of Node's cannot wait much longer. */
const MOST_SECONDS = 1_000_000;

export function wholeNumber(text: string): number {
  const value = Number(text.replaceAll('_', ''));
  if (text.trim() === '' || !Number.isSafeInteger(value) || value < 0) {
    throw new InvalidArgumentError('It must be a whole number from 0 up.');
  }
  return value;
}

export function threadCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_THREADS) return count;
  throw new InvalidArgumentError(`It must be a whole number from 1 to the limit of ${MOST_THREADS}.`);
}

export function shard(text: string): Shard {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write it as I/N, with I from 1 to N.');
}

export function megabytes(text: string): number {
  const value = Number(text);
  if (Number.isSafeInteger(value) && value >= LEAST_MEGABYTES) return value;
  throw new InvalidArgumentError(`It must be a whole number of megabytes from ${LEAST_MEGABYTES} up.`);
}

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and up to ${formatNumber(MOST_SECONDS)}.`);
}
