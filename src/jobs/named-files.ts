import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FileProblem, type Files } from '../language/surroundings';
import { scriptOf } from '../model/choices';
import { readTraceFile } from './read-trace';

/** The files that a scenario names, with paths relative to it. */
export function filesBeside(fileName: string): Files {
  return {
    find(written) {
      const path = resolve(dirname(fileName), written.replaceAll('\\', '/'));
      if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
      throw new FileProblem(`There is no file ${written}. It was looked for at ${path}.`);
    },

    script(path) {
      const file = readTraceFile(path);
      if ('refusal' in file) throw new FileProblem(file.refusal);
      return scriptOf(file.trace);
    },
  };
}
