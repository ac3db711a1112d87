import {
  CancellationTokenSource,
  Disposable,
  languages,
  Uri,
  window,
  type WebviewView,
  type WebviewViewProvider,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { previewPage } from '../protocol/page';
import { PREVIEW_REQUEST, type TopologyPreview } from '../service/contract';
import { scenarioEditor } from './choose-target';

export const TOPOLOGY_VIEW = 'electionLab.topology';

const PAUSE_MS = 80;
const NO_NETWORK = 'Put the cursor in a scenario that has a topology, to see its network.';
const TOO_LARGE = 'It is too large to preview. The panel draws it when you run the scenario.';

/** Draws the network of the scenario at the cursor. It does no work while it is out of sight. */
export class TopologyView implements WebviewViewProvider {
  constructor(
    private readonly extensionUri: Uri,
    private readonly server: LanguageClient,
  ) {}

  resolveWebviewView(view: WebviewView): void {
    const { server } = this;
    const { webview } = view;
    const media = Uri.joinPath(this.extensionUri, 'media');
    const styleUris = ['theme.css', 'preview.css'].map((name) =>
      webview.asWebviewUri(Uri.joinPath(media, name)).toString(),
    );
    webview.options = { localResourceRoots: [media] };
    let pause: NodeJS.Timeout | undefined;
    let asking: CancellationTokenSource | undefined;
    let shown: { uri: string; preview: TopologyPreview } | undefined;

    async function update(): Promise<void> {
      const editor = scenarioEditor();
      const { token } = (asking = new CancellationTokenSource());
      const where =
        editor && server.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
      const preview =
        where && (await server.sendRequest<TopologyPreview | null>(PREVIEW_REQUEST, where, token).catch(() => null));
      if (token.isCancellationRequested) return;
      // While a topology is half typed, the last one stays in view, dimmed.
      if (where && preview) shown = { uri: where.textDocument.uri, preview };
      else if (shown?.uri !== where?.textDocument.uri) shown = undefined;
      const { title, size, svg } = shown?.preview ?? {};
      const caption = size === undefined ? NO_NETWORK : svg === undefined ? `${size}. ${TOO_LARGE}` : size;
      webview.html = previewPage({
        cspSource: webview.cspSource,
        styleUris,
        svg,
        title,
        caption,
        isStale: !!shown && !preview,
      });
    }

    function stop(): void {
      clearTimeout(pause);
      asking?.cancel();
    }

    function updateSoon(): void {
      stop();
      if (view.visible) pause = setTimeout(update, PAUSE_MS);
    }

    const listeners = Disposable.from(
      { dispose: stop },
      view.onDidChangeVisibility(updateSoon),
      window.onDidChangeActiveTextEditor(updateSoon),
      window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor === scenarioEditor() && updateSoon()),
      // The server sends them whenever the text changes, or a file that it names.
      languages.onDidChangeDiagnostics(({ uris }) => uris.some((uri) => scenarioEditor(uri)) && updateSoon()),
    );
    view.onDidDispose(() => listeners.dispose());
    updateSoon();
  }
}
