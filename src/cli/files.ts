import { accessSync, constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { reasonFor } from '../jobs/file-errors';
import { LIMITS } from '../model/limits';
import { formatNumber } from '../model/wording';

/** No character takes more in UTF-8. */
const MOST_BYTES = 3 * LIMITS.characters;

export function readScenarioFile(path: string): { text: string } | { refusal: string } {
  try {
    if (statSync(path).size <= MOST_BYTES) return { text: new TextDecoder().decode(readFileSync(path)) };
    return { refusal: `The file is longer than the limit of ${formatNumber(LIMITS.characters)} characters.` };
  } catch (error) {
    return { refusal: `Cannot read the file: ${reasonFor(error)}.` };
  }
}

/** Writes beside the target and then renames, so that a failure leaves the old file whole. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Error(`cannot write ${path}: ${reasonFor(error)}`, { cause: error });
  }
}

/** Finds a bad target before the runs, which may be long. */
export function checkTarget(option: string, path: string, inputs: string[]): void {
  if (path.toLowerCase().endsWith('.elect') || inputs.some((input) => resolve(input) === resolve(path))) {
    throw new Error(`${option} would overwrite the scenario file ${path}`);
  }
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new Error(`cannot write ${path}: its folder is missing or read-only`, { cause: error });
  }
}
