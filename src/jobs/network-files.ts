import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { FileProblem } from '../language/surroundings';
import type { ImportedNetwork, Reading, ReadOutcome } from '../model/imported';
import { LIMITS } from '../model/limits';
import { formatNumber } from '../model/wording';
import { READERS, readNetwork } from '../topologies/readers/read';
import { reasonFor } from './file-errors';
import { LIBRARIES } from './reader-libraries';

/** The files that are remembered hold at most this many bytes together, and each counts as at least `LEAST_BYTES`. */
const MOST_REMEMBERED = 2 * LIMITS.tableBytes;
const LEAST_BYTES = 100_000;

/** The least recently used first. A flaw is remembered too, or a broken file would be read at every keystroke. */
const remembered = new Map<string, { size: number; stamp: string; outcome: ReadOutcome }>();

export function keyOf(path: string, { format, directed, part }: Reading): string {
  return `${format} ${directed} ${part} ${path}`;
}

/** Reads a topology file, unless it has the size and the time of change that it had when it was last read. */
export function loadNetwork(path: string, reading: Reading): ImportedNetwork {
  const [key, { size, text: stamp }] = [keyOf(path, reading), stampOf(path, reading)];
  const known = remembered.get(key);
  const outcome = known?.stamp === stamp ? known.outcome : readNetworkFile(path, reading);
  remembered.delete(key);
  remembered.set(key, { size, stamp, outcome });
  if (outcome !== known?.outcome) forgetOldest();
  return networkIn(path, outcome);
}

/** Tells one version of a file from another, and refuses one that is too large to read. */
export function stampOf(path: string, { format }: Reading): { size: number; text: string } {
  const { size, mtimeMs } = fromDisk(path, () => statSync(path));
  const { title, mostBytes } = READERS[format];
  if (size <= mostBytes) return { size, text: `${size} ${mtimeMs}` };
  throw problemOf(path, {
    flaw: `The file is larger than the limit of ${formatNumber(mostBytes / 1e6)} MB for ${title}.`,
  });
}

export function readNetworkFile(path: string, reading: Reading): ReadOutcome {
  return readNetwork(new TextDecoder().decode(fromDisk(path, () => readFileSync(path))), reading, LIBRARIES);
}

export function networkIn(path: string, outcome: ReadOutcome): ImportedNetwork {
  if ('network' in outcome) return outcome.network;
  throw problemOf(path, outcome);
}

function problemOf(path: string, { flaw, line }: { flaw: string; line?: number }): FileProblem {
  return new FileProblem(`${basename(path)}${line === undefined ? '' : `, line ${line}`}: ${flaw}`);
}

function forgetOldest(): void {
  let bytes = 0;
  for (const [key, { size }] of [...remembered].reverse()) {
    bytes += Math.max(size, LEAST_BYTES);
    if (bytes > MOST_REMEMBERED) remembered.delete(key);
  }
}

function fromDisk<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new FileProblem(`Cannot read ${basename(path)}: ${reasonFor(error)}.`);
  }
}
