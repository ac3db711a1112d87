import { posix } from 'node:path';
import { Range, Uri, ViewColumn, window, workspace, type TextDocument } from 'vscode';
import { JobRunner } from '../jobs/child-runner';
import { locator, type Span } from '../model/source';
import type { ToPanel } from '../protocol/panel';
import type { Target } from './choose-target';
import { Panel } from './panel';
import { ProgressNotice } from './progress';

/** Joins the panel to the jobs that fill it. Processes exist only while the panel is open. */
export class Lab {
  private open?: { panel: Panel; runner: JobRunner };
  /** With the text as it was run, which spans in the panel refer to. */
  private last?: Target & { text: string };
  private notice?: ProgressNotice;

  constructor(private readonly extensionUri: Uri) {}

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  get hasFocus(): boolean {
    return this.open?.panel.hasFocus ?? false;
  }

  run({ document, scenario }: Target): void {
    const text = document.getText();
    this.last = { document, scenario, text };
    this.open?.panel.reveal();
    this.open ??= this.openPanel();
    this.open.runner.start({ text, fileName: posix.basename(document.uri.path), scenario });
  }

  /** Runs the last target again, as its text is now. */
  async rerun(): Promise<void> {
    if (!this.last) return;
    const { document, scenario } = this.last;
    this.run({ document: await reopened(document), scenario });
  }

  dispose(): void {
    this.open?.panel.dispose();
  }

  private openPanel(): { panel: Panel; runner: JobRunner } {
    const childModule = Uri.joinPath(this.extensionUri, 'dist', 'child.js').fsPath;
    const runner = new JobRunner(childModule, (message) => this.relay(message));
    const panel = new Panel(this.extensionUri, {
      message: (message) => {
        switch (message.type) {
          case 'ask':
            return runner.ask(message);
          case 'cancel':
            return runner.cancel();
          case 'rerun':
            return void this.rerun().catch(showError);
          case 'reveal':
            return void this.reveal(message.span).catch(showError);
        }
      },
      closed: () => {
        runner.dispose();
        this.dismissNotice();
        this.open = undefined;
      },
    });
    return { panel, runner };
  }

  private relay(message: ToPanel): void {
    this.open?.panel.post(message);
    if (message.type !== 'show') return;
    if (message.view.state !== 'running') return this.dismissNotice();
    this.notice ??= new ProgressNotice(() => this.open?.runner.cancel());
    this.notice.update(message.view);
  }

  private dismissNotice(): void {
    this.notice?.dispose();
    this.notice = undefined;
  }

  private async reveal(span: Span): Promise<void> {
    if (!this.last) return;
    const [start, end] = [span.start, span.end].map(locator(this.last.text));
    const document = await reopened(this.last.document);
    const viewColumn = window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
    await window.showTextDocument(document, {
      viewColumn: viewColumn ?? ViewColumn.One,
      selection: new Range(start.line - 1, start.column - 1, end.line - 1, end.column - 1),
    });
  }
}

/** A closed document keeps its last text, which is all that is left of an untitled one. A file may have changed. */
async function reopened(document: TextDocument): Promise<TextDocument> {
  if (!document.isClosed) return document;
  if (!document.isUntitled) return workspace.openTextDocument(document.uri);
  return workspace.openTextDocument({ language: document.languageId, content: document.getText() });
}

function showError(error: Error): void {
  void window.showErrorMessage(error.message);
}
