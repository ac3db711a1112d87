import { join } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocuments, type Connection } from 'vscode-languageserver/node';
import { namedFiles } from '../language/compile';
import { analyse, forget, type Analysis } from '../service/analysis';
import { diagnose } from '../service/diagnostics';
import { folderOf, type DiskFolder } from './folder';
import { NetworkReader } from './network-reader';
import { Watcher } from './watcher';

/** Long enough for edits that queued up behind a slow check to be checked as one. */
const SETTLING_MS = 5;

/** The open documents. It keeps their diagnostics current as they, or the files that they name, change. */
export class Documents {
  readonly watcher: Watcher;
  private readonly networks: NetworkReader;
  private readonly open = new TextDocuments(TextDocument);
  private readonly pendingChecks = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly connection: Connection,
    onNamedFileChange: () => void,
  ) {
    const checkAgain = (uri: string): void => {
      const document = this.open.get(uri);
      if (document) forget(document);
      this.checkSoon(uri);
      onNamedFileChange();
    };
    this.watcher = new Watcher(connection, checkAgain);
    this.networks = new NetworkReader(join(__dirname, 'child.js'), checkAgain);
    this.open.onDidChangeContent(({ document }) => this.checkSoon(document.uri));
    this.open.onDidClose(({ document: { uri } }) => {
      this.watcher.watch(uri, []);
      this.networks.close(uri);
      void connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    this.open.listen(connection);
  }

  /** Nothing for a document that is not open. */
  analysisOf(uri: string): Analysis | undefined {
    const document = this.open.get(uri);
    return document && analyse(document, this.folderOf(uri));
  }

  private folderOf(uri: string): DiskFolder | undefined {
    return folderOf(uri, (path, reading) => this.networks.network(uri, path, reading));
  }

  private checkSoon(uri: string): void {
    clearTimeout(this.pendingChecks.get(uri));
    this.pendingChecks.set(
      uri,
      setTimeout(() => this.check(uri), SETTLING_MS),
    );
  }

  private check(uri: string): void {
    this.pendingChecks.delete(uri);
    const analysis = this.analysisOf(uri);
    if (!analysis) return;
    void this.connection.sendDiagnostics({ uri, version: analysis.document.version, diagnostics: diagnose(analysis) });
    const folder = this.folderOf(uri);
    if (folder)
      this.watcher.watch(
        uri,
        namedFiles(analysis.scenarios).map(({ written }) => folder.pathOf(written)),
      );
  }
}
