import { dirname, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DidChangeWatchedFilesNotification, type Connection, type Disposable } from 'vscode-languageserver/node';
import { pathOnDisk } from './folder';

/** Has the editor watch the folders of the files that open documents name, inside the workspace or not. */
export class Watcher {
  /** Whether the editor can be asked. Otherwise it reports what it chooses to. */
  canRegister = false;
  /** By document. */
  private readonly paths = new Map<string, string[]>();
  private readonly folders = new Map<string, Promise<Disposable | undefined>>();

  constructor(
    private readonly connection: Connection,
    onChange: (uri: string) => void,
  ) {
    connection.onDidChangeWatchedFiles(({ changes }) => {
      const changed = changes.flatMap(({ uri }) => pathOnDisk(uri) ?? []);
      for (const [uri, paths] of this.paths) {
        if (paths.some((path) => changed.some((other) => isWithin(path, other)))) onChange(uri);
      }
    });
  }

  watch(uri: string, paths: string[]): void {
    if (paths.length > 0) this.paths.set(uri, [...new Set(paths)]);
    else if (!this.paths.delete(uri)) return;
    if (!this.canRegister) return;
    const wanted = new Set([...this.paths.values()].flat().map((path) => dirname(path)));
    for (const [folder, registration] of this.folders) {
      if (wanted.delete(folder)) continue;
      this.folders.delete(folder);
      void registration.then((registered) => registered?.dispose());
    }
    for (const folder of wanted) {
      const watchers = [{ globPattern: { baseUri: pathToFileURL(folder).href, pattern: '*' } }];
      const registration = this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
      this.folders.set(
        folder,
        registration.catch(() => undefined),
      );
    }
  }
}

/** A deleted folder is reported without its files. Letter case is ignored, because one check too many is harmless. */
function isWithin(path: string, changed: string): boolean {
  return (path + sep).toLowerCase().startsWith((changed + sep).toLowerCase());
}
