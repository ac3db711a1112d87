import { FileProblem, type Files } from '../language/surroundings';
import type { Algorithm } from '../model/algorithm';
import { scriptOf } from '../model/choices';
import { findingIn } from './find-file';
import { isLent, loadAlgorithm } from './modules/loaded';
import { readTraceFile } from './read-trace';

/** The files that the scenarios in a folder name. `beforeCode` may throw, to keep a user's module from running. */
export function filesIn(folder: string, beforeCode?: () => void): Files {
  const { find } = findingIn(folder);
  // Each point of a sweep asks again.
  const algorithms = new Map<string, Algorithm>();
  return {
    find: (written) => (isLent(written) ? written : find(written)),

    algorithm(path) {
      beforeCode?.();
      const algorithm = algorithms.get(path) ?? loadAlgorithm(path);
      algorithms.set(path, algorithm);
      return algorithm;
    },

    script(path) {
      const file = readTraceFile(path);
      if ('refusal' in file) throw new FileProblem(file.refusal);
      return scriptOf(file.trace);
    },
  };
}
