import { existsSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { FileProblem, type Files } from '../language/surroundings';
import { loadNetwork } from './network-files';

/** Finds the files that a scenario in this folder names. It runs none, and so is safe wherever text is only checked. */
export function findingIn(folder: string): Required<Pick<Files, 'find' | 'network'>> {
  return {
    network: loadNetwork,
    find(written) {
      const path = resolve(folder, written.replaceAll('\\', '/'));
      if (existsSync(path) && statSync(path).isFile()) return path;
      throw new FileProblem(`There is no file ${written}. It was looked for at ${path}.`);
    },
  };
}

/** How a scenario in a folder names a file, on any system. */
export function referenceTo(path: string, folder: string): string {
  return relative(folder, path)
    .replaceAll(sep, '/')
    .replace(/^(?!\.\.\/|\w:)/, './');
}
