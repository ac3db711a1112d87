import { randomUUID } from 'node:crypto';
import { TabInputWebview, Uri, ViewColumn, window, type WebviewPanel } from 'vscode';
import { editorPage } from '../protocol/page';
import type { FromPanel, PanelView, ToPanel } from '../protocol/panel';

export interface PanelListener {
  message(message: Exclude<FromPanel, { type: 'ready' }>): void;
  closed(): void;
}

export const PANEL = 'electionLab.panel';

export function panelBeside(): WebviewPanel {
  // The panel of an extension host that has died stays open, frozen, and is never handed to the next one.
  const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
  const dead = tabs.filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(PANEL));
  if (dead.length > 0) void window.tabGroups.close(dead, true);
  // Retained, so that the reader's place in a trace outlasts a look at another tab.
  const options = { retainContextWhenHidden: true };
  return window.createWebviewPanel(PANEL, 'Election', { viewColumn: ViewColumn.Beside, preserveFocus: true }, options);
}

/** The viewer in a webview: the one beside the editor, or a trace file's own. */
export class Panel {
  private view?: PanelView;
  private posted?: PanelView;
  private isOutdated = false;
  private state: 'loading' | 'idle' | 'posting' | 'closed' = 'loading';

  constructor(
    extensionUri: Uri,
    private readonly panel: WebviewPanel,
    listener: PanelListener,
  ) {
    const bundles = Uri.joinPath(extensionUri, 'dist');
    this.panel.webview.options = { enableScripts: true, localResourceRoots: [bundles] };
    this.panel.iconPath = {
      light: Uri.joinPath(extensionUri, 'media', 'ring-light.svg'),
      dark: Uri.joinPath(extensionUri, 'media', 'ring-dark.svg'),
    };
    this.panel.onDidDispose(() => {
      this.state = 'closed';
      listener.closed();
    });

    const { webview } = this.panel;
    webview.onDidReceiveMessage((message: FromPanel) => {
      if (message.type !== 'ready') return listener.message(message);
      this.state = 'idle';
      this.posted = undefined;
      void this.postLatestView();
    });
    webview.html = editorPage({
      nonce: randomUUID(),
      cspSource: webview.cspSource,
      scriptUri: webview.asWebviewUri(Uri.joinPath(bundles, 'viewer.js')).toString(),
      styleUri: webview.asWebviewUri(Uri.joinPath(bundles, 'viewer.css')).toString(),
    });
  }

  get hasFocus(): boolean {
    return this.panel.active;
  }

  /** Brings it into view without covering the editor or taking its focus. */
  reveal(): void {
    if (this.panel.visible) return;
    const editing = window.activeTextEditor?.viewColumn;
    // `Beside` would split the last group again each time, so any other group comes first.
    const columns = [this.panel.viewColumn, ...window.tabGroups.all.map(({ viewColumn }) => viewColumn)];
    this.panel.reveal(columns.find((column) => column !== undefined && column !== editing) ?? ViewColumn.Beside, true);
  }

  post(message: ToPanel): void {
    if (message.type !== 'show') return void this.panel.webview.postMessage(message);
    this.view = message.view;
    this.entitle();
    void this.postLatestView();
  }

  markOutdated(isOutdated: boolean): void {
    this.isOutdated = isOutdated;
    this.entitle();
  }

  dispose(): void {
    this.panel.dispose();
  }

  private entitle(): void {
    if (!this.view || this.view.isSaved) return;
    this.panel.title = `Election: ${this.view.fileName}${this.isOutdated ? ' (edited since)' : ''}`;
  }

  /** One view travels at a time and those overtaken meanwhile are skipped, so a slow connection never falls behind. */
  private async postLatestView(): Promise<void> {
    while (this.state === 'idle' && this.view && this.view !== this.posted) {
      this.posted = this.view;
      this.state = 'posting';
      await this.panel.webview.postMessage({ type: 'show', view: this.view } satisfies ToPanel);
      if (this.state === 'posting') this.state = 'idle';
    }
  }
}
