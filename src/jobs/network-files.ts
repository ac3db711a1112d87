import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { FileProblem } from '../language/surroundings';
import type { ImportedNetwork, Reading } from '../model/imported';
import { LIMITS } from '../model/limits';
import { formatNumber } from '../model/wording';
import { READERS, readNetwork, type ReadOutcome } from '../topologies/readers/read';
import { reasonFor } from './file-errors';
import { LIBRARIES } from './reader-libraries';

/** The files that are remembered hold at most this many bytes together, and each counts as at least `LEAST_BYTES`. */
const MOST_REMEMBERED = 2 * LIMITS.tableBytes;
const LEAST_BYTES = 100_000;

/** The least recently used first. A flaw is remembered too, or a broken file would be read at every keystroke. */
const remembered = new Map<string, { size: number; modified: number; outcome: ReadOutcome }>();

export function keyOf(path: string, { format, directed, part }: Reading): string {
  return `${format} ${directed} ${part} ${path}`;
}

/** Reads a topology file, unless it has the size and the time of change that it had when it was last read. */
export function loadNetwork(path: string, reading: Reading): ImportedNetwork {
  const outcome = outcomeOf(path, reading);
  if ('network' in outcome) return outcome.network;
  throw new FileProblem(
    `${basename(path)}${outcome.line === undefined ? '' : `, line ${outcome.line}`}: ${outcome.flaw}`,
  );
}

function outcomeOf(path: string, reading: Reading): ReadOutcome {
  const { size, mtimeMs: modified } = fromDisk(path, () => statSync(path));
  const { title, mostBytes } = READERS[reading.format];
  if (size > mostBytes)
    return { flaw: `The file is larger than the limit of ${formatNumber(mostBytes / 1e6)} MB for ${title}.` };

  const key = keyOf(path, reading);
  const known = remembered.get(key);
  remembered.delete(key);
  if (known?.size === size && known.modified === modified) {
    remembered.set(key, known);
    return known.outcome;
  }
  const outcome = readNetwork(new TextDecoder().decode(fromDisk(path, () => readFileSync(path))), reading, LIBRARIES);
  remembered.set(key, { size, modified, outcome });
  forgetOldest();
  return outcome;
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
