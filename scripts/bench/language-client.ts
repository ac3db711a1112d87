import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import * as lsp from 'vscode-languageserver-protocol/node';

const MOST_SECONDS = 30;

/** The built language server, with one document. */
export class LanguageClient {
  readonly connection: lsp.ProtocolConnection;
  readonly uri: string;
  private readonly server;

  constructor(path: string, ...flags: string[]) {
    this.uri = pathToFileURL(path).href;
    this.server = spawn(process.execPath, [...flags, 'dist/server.js', '--stdio'], { timeout: 1000 * MOST_SECONDS });
    this.connection = lsp.createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.listen();
  }

  async start(): Promise<void> {
    const client = { processId: process.pid, rootUri: null, capabilities: {} };
    await this.connection.sendRequest(lsp.InitializeRequest.type, client);
  }

  /** Its first diagnostics. */
  open(text: string): Promise<lsp.Diagnostic[]> {
    const textDocument = { uri: this.uri, languageId: 'elect', version: 0, text };
    void this.connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
    return this.nextDiagnostics();
  }

  nextDiagnostics(): Promise<lsp.Diagnostic[]> {
    return new Promise((resolve, reject) => {
      const closing = this.connection.onClose(() => reject(new Error('The server ran out of time or memory.')));
      this.connection.onNotification(lsp.PublishDiagnosticsNotification.type, ({ diagnostics }) => {
        closing.dispose();
        resolve(diagnostics);
      });
    });
  }

  stop(): void {
    this.connection.dispose();
    this.server.kill();
  }
}
