import { existsSync, readFileSync, statSync } from 'node:fs';
import { reasonFor } from '../jobs/file-errors';
import { planJob, type JobRequest, type Plan } from '../jobs/plan';
import { MODULE_NAME } from '../language/vocabulary';
import { LIMITS } from '../model/limits';
import { isError, locator, type Place } from '../model/source';
import { formatNumber } from '../model/wording';
import { requireSupervisor } from './supervisor';

/** No character takes more in UTF-8. */
const MOST_BYTES = 3 * LIMITS.characters;

/** A file, read and checked. */
export interface Source extends Plan {
  path: string;
  text: string;
  locate(offset: number): Place;
}

export function loadSource(path: string, options: Omit<JobRequest, 'text' | 'fileName'> = {}): Source {
  const source = readSource(path);
  if (isBad(source)) return source;
  return { ...source, ...planJob({ text: source.text, fileName: path, beforeCode: requireSupervisor, ...options }) };
}

/** Not yet checked. */
export function readSource(path: string): Source {
  const sourceOf = (text: string): Source => ({
    path,
    text,
    locate: locator(text),
    studies: [],
    names: [],
    diagnostics: [],
  });
  if (MODULE_NAME.test(path))
    return { ...sourceOf(''), refusal: 'This is a module. Run a scenario that names it, or give it to --algorithm.' };
  try {
    if (statSync(path).size <= MOST_BYTES) return sourceOf(new TextDecoder().decode(readFileSync(path)));
    const refusal = `The file is longer than the limit of ${formatNumber(LIMITS.characters)} characters.`;
    return { ...sourceOf(''), refusal };
  } catch (error) {
    const hint = existsSync(`${path}.elect`) ? ` Did you mean ${path}.elect?` : '';
    return { ...sourceOf(''), refusal: `Cannot read the file: ${reasonFor(error)}.${hint}` };
  }
}

export function isBad({ refusal, diagnostics }: Source): boolean {
  return refusal !== undefined || diagnostics.some(isError);
}
