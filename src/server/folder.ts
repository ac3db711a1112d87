import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findingIn } from '../jobs/find-file';
import type { Folder } from '../service/analysis';

export interface DiskFolder extends Folder {
  /** The full path, whether the file exists or not. */
  pathOf(written: string): string;
}

/** Nothing for a document elsewhere than on this machine's disk, so the files that it names go unchecked. */
export function folderOf(uri: string, network: Folder['network']): DiskFolder | undefined {
  const path = pathOnDisk(uri);
  if (path === undefined) return undefined;
  const folder = dirname(path);
  const pathOf = (written: string): string => resolve(folder, written.replaceAll('\\', '/'));
  return {
    find: findingIn(folder).find,
    network,
    pathOf,
    uriOf: (path) => pathToFileURL(path).href,
    list: (written) =>
      (unlessItFails(() => readdirSync(pathOf(written), { withFileTypes: true })) ?? []).map((entry) => ({
        name: entry.name,
        isFolder: entry.isSymbolicLink()
          ? unlessItFails(() => statSync(join(pathOf(written), entry.name)).isDirectory()) === true
          : entry.isDirectory(),
      })),
  };
}

/** Also of a Windows share, `file://host/…`, which no other system has a path for. */
export function pathOnDisk(uri: string): string | undefined {
  return unlessItFails(() => fileURLToPath(uri));
}

/** A half-typed path is usually wrong, and its diagnostic says why. */
function unlessItFails<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
