import * as lsp from 'vscode-languageserver/node';
import type { Analysis } from '../service/analysis';
import { complete, COMPLETION_TRIGGERS } from '../service/completion';
import { LIST_REQUEST, PREVIEW_REQUEST, SCENARIOS_REQUEST } from '../service/contract';
import { failingRunActions } from '../service/failing-runs';
import { foldingRanges } from '../service/folding';
import { formattingEdits } from '../service/format';
import { inlayHints } from '../service/hints';
import { hover } from '../service/hover';
import { runLenses } from '../service/lenses';
import { links } from '../service/links';
import { outline } from '../service/outline';
import { quickFixes } from '../service/quick-fixes';
import { definitions, references, variableAt } from '../service/references';
import { rename } from '../service/rename';
import { listScenarios, scenarioChoices, sketchAt } from '../service/scenarios';
import { LEGEND, semanticTokens } from '../service/semantic-tokens';
import { signatureHelp } from '../service/signature';
import { Documents } from './documents';
import { preview } from './preview';

const connection = lsp.createConnection();
let client: lsp.ClientCapabilities = {};
const documents = new Documents(connection, () => {
  if (client.workspace?.inlayHint?.refreshSupport) connection.languages.inlayHint.refresh().catch(() => undefined);
});

/** Answers `null` about a document that is not open. */
function serve<Params extends { textDocument: lsp.TextDocumentIdentifier }, Answer>(
  feature: (analysis: Analysis, params: Params, cancellation: lsp.CancellationToken) => Answer,
): (params: Params, cancellation: lsp.CancellationToken) => Answer | null {
  return (params, cancellation) => {
    const analysis = documents.analysisOf(params.textDocument.uri);
    return analysis ? feature(analysis, params, cancellation) : null;
  };
}

connection.onInitialize(({ capabilities }) => {
  client = capabilities;
  const watching = client.workspace?.didChangeWatchedFiles;
  documents.watcher.canRegister = watching?.dynamicRegistration === true && watching.relativePatternSupport === true;
  return {
    serverInfo: { name: 'Election Lab' },
    capabilities: {
      textDocumentSync: lsp.TextDocumentSyncKind.Incremental,
      completionProvider: { triggerCharacters: COMPLETION_TRIGGERS },
      signatureHelpProvider: { triggerCharacters: ['(', ','], retriggerCharacters: [':', ')'] },
      hoverProvider: true,
      codeLensProvider: {},
      codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
      inlayHintProvider: true,
      documentSymbolProvider: true,
      foldingRangeProvider: true,
      definitionProvider: true,
      referencesProvider: true,
      documentHighlightProvider: true,
      renameProvider: { prepareProvider: true },
      documentLinkProvider: {},
      semanticTokensProvider: { legend: LEGEND, full: true },
      documentFormattingProvider: true,
    },
  };
});

connection.onCompletion(
  serve((analysis, { position, context }) => {
    const snippets = client.textDocument?.completion?.completionItem?.snippetSupport;
    return complete(analysis, position, { trigger: context?.triggerCharacter, snippets });
  }),
);
connection.onSignatureHelp(serve((analysis, { position }) => signatureHelp(analysis, position)));
connection.onHover(serve((analysis, { position }) => hover(analysis, position)));
connection.onCodeLens(serve(runLenses));
connection.onCodeAction(
  serve((analysis, { range }) => [...quickFixes(analysis, range), ...failingRunActions(analysis, range)]),
);
connection.languages.inlayHint.on(serve((analysis, { range }) => inlayHints(analysis, range)));
connection.onDocumentSymbol(serve(outline));
connection.onFoldingRanges(serve(foldingRanges));
connection.onDefinition(serve((analysis, { position }) => definitions(analysis, position)));
connection.onReferences(
  serve((analysis, { position, context }) => references(analysis, position, context.includeDeclaration)),
);
connection.onDocumentHighlight(serve((analysis, { position }) => references(analysis, position)));
connection.onPrepareRename(serve((analysis, { position }) => variableAt(analysis, position)?.range ?? null));
connection.onRenameRequest(
  serve((analysis, { position, newName }) => {
    const edit = rename(analysis, position, newName);
    if ('refusal' in edit) throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, edit.refusal);
    return edit;
  }),
);
connection.onDocumentLinks(serve(links));
connection.languages.semanticTokens.on(serve(semanticTokens));
connection.onDocumentFormatting(serve(formattingEdits));

connection.onRequest(LIST_REQUEST, ({ text }: { text: string }) => listScenarios(text));
connection.onRequest(
  SCENARIOS_REQUEST,
  serve((analysis, { position }: lsp.TextDocumentPositionParams) => scenarioChoices(analysis, position)),
);
connection.onRequest(
  PREVIEW_REQUEST,
  serve((analysis, { position }: lsp.TextDocumentPositionParams, cancellation) => {
    const sketch = sketchAt(analysis, position);
    return sketch ? preview(sketch, cancellation) : null;
  }),
);

connection.listen();
