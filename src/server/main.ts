import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CodeActionKind, createConnection, TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver/node';
import type { TextDocumentIdentifier, TextDocumentPositionParams } from 'vscode-languageserver/node';
import { findingIn } from '../jobs/find-file';
import { SCENARIOS_REQUEST } from '../service/contract';
import { analyse, forget, type Analysis } from '../service/analysis';
import { diagnose } from '../service/diagnostics';
import { failingRunActions } from '../service/failing-runs';
import { runLenses } from '../service/lenses';
import { quickFixes } from '../service/quick-fixes';
import { scenarioChoices } from '../service/scenarios';

/** Long enough for edits that queued up behind a slow check to be checked as one. */
const SETTLING_MS = 5;

const connection = createConnection();
const documents = new TextDocuments(TextDocument);
const pendingChecks = new Map<string, NodeJS.Timeout>();

function analysisOf(document: TextDocument): Analysis {
  // Elsewhere than on this machine's disk, the files that it names go unchecked.
  const isLocal = document.uri.startsWith('file:///');
  return analyse(document, isLocal ? findingIn(dirname(fileURLToPath(document.uri))).find : undefined);
}

/** Answers `null` about a document that is not open. */
function serve<Params extends { textDocument: TextDocumentIdentifier }, Answer>(
  feature: (analysis: Analysis, params: Params) => Answer,
): (params: Params) => Answer | null {
  return (params) => {
    const document = documents.get(params.textDocument.uri);
    return document ? feature(analysisOf(document), params) : null;
  };
}

function dropPendingCheck(uri: string): void {
  clearTimeout(pendingChecks.get(uri));
  pendingChecks.delete(uri);
}

function check(document: TextDocument): void {
  const { uri, version } = document;
  void connection.sendDiagnostics({ uri, version, diagnostics: diagnose(analysisOf(document)) });
}

function checkSoon(document: TextDocument): void {
  dropPendingCheck(document.uri);
  pendingChecks.set(document.uri, setTimeout(check, SETTLING_MS, document));
}

connection.onInitialize(() => ({
  serverInfo: { name: 'Election Lab' },
  capabilities: {
    textDocumentSync: TextDocumentSyncKind.Incremental,
    codeLensProvider: {},
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  },
}));

connection.onCodeLens(serve(runLenses));
connection.onCodeAction(
  serve((analysis, { range }) => [...quickFixes(analysis, range), ...failingRunActions(analysis, range)]),
);
connection.onRequest(
  SCENARIOS_REQUEST,
  serve((analysis, { position }: TextDocumentPositionParams) => scenarioChoices(analysis, position)),
);

documents.onDidChangeContent(({ document }) => checkSoon(document));
connection.onDidChangeWatchedFiles(() => {
  for (const document of documents.all()) {
    forget(document);
    checkSoon(document);
  }
});
documents.onDidClose(({ document: { uri } }) => {
  dropPendingCheck(uri);
  void connection.sendDiagnostics({ uri, diagnostics: [] });
});

documents.listen(connection);
connection.listen();
