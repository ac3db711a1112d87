import { FileProblem, type Files } from '../language/surroundings';
import type { Algorithm } from '../model/algorithm';
import { scriptOf } from '../model/choices';
import type { ImportedNetwork } from '../model/imported';
import type { CodeAccess } from '../protocol/job';
import { findingIn } from './find-file';
import { isLent, loadAlgorithm } from './modules/loaded';
import { useUnsaved } from './modules/unsaved';
import { keyOf, loadNetwork } from './network-files';
import { readTraceFile } from './read-trace';

export interface CodeRules {
  code?: CodeAccess;
  /** Called before a user's module runs, which it can prevent by throwing. */
  beforeCode?(): void;
}

const UNTRUSTED =
  'An algorithm of your own is code, which does not run in Restricted Mode. Choose "Workspaces: Manage Workspace Trust" to trust this folder, or use a built-in algorithm.';

/** The files that the scenarios in a folder name. */
export function filesIn(folder: string, { code, beforeCode }: CodeRules): Files {
  const { find } = findingIn(folder);
  // Each point of a sweep asks again.
  const algorithms = new Map<string, Algorithm>();
  const networks = new Map<string, ImportedNetwork>();
  return {
    find: (written) => (isLent(written) ? written : find(written)),

    algorithm(path) {
      if (code === 'untrusted') throw new FileProblem(UNTRUSTED);
      beforeCode?.();
      useUnsaved(code?.unsaved ?? {});
      const algorithm = algorithms.get(path) ?? loadAlgorithm(path);
      algorithms.set(path, algorithm);
      return algorithm;
    },

    // One job sees one version of a file, whatever happens to it meanwhile.
    network(path, reading) {
      const network = networks.get(keyOf(path, reading)) ?? loadNetwork(path, reading);
      networks.set(keyOf(path, reading), network);
      return network;
    },

    script(path) {
      const file = readTraceFile(path);
      if ('refusal' in file) throw new FileProblem(file.refusal);
      return { ...scriptOf(file.trace), seed: file.result.seed };
    },
  };
}
