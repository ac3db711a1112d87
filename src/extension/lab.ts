import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Uri, ViewColumn, window, workspace, type Memento, type TextDocument, type WebviewPanel } from 'vscode';
import { JobRunner, type RunMove } from '../jobs/child/runner';
import { locator, type Span } from '../model/source';
import type { Goal } from '../protocol/job';
import type { PanelView, ToPanel } from '../protocol/panel';
import type { Target } from './choose-target';
import { exportFromPanel } from './export';
import { childModule, rangeOf, showError } from './host';
import { namesModule, orderFor, Prints, revealCode } from './own-code';
import { Panel, panelBeside } from './panel';
import { ProgressNotice } from './progress';
import { savePlot, saveScenario } from './save';

const LAST_RUN = 'lastRun';

/** What brings the panel back after the window is reloaded. Runs repeat exactly, so the trace need not be kept. */
interface LastRun {
  uri: string;
  scenario?: string;
  goal?: Goal;
  hasEnded: boolean;
  /** The adversary's, which apply only while the text has this digest. */
  moves: RunMove[];
  digest: string;
}

/** Joins the panel to the jobs that fill it. Processes exist only while the panel is open. */
export class Lab {
  private open?: { panel: Panel; runner: JobRunner };
  /** With the text as it was run, which spans in the panel refer to. */
  private last?: Target & { text: string; hasNewCode?: boolean };
  private notice?: ProgressNotice;
  private readonly prints = new Prints();

  constructor(
    private readonly extensionUri: Uri,
    private readonly memory: Memento,
  ) {}

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  get hasFocus(): boolean {
    return this.open?.panel.hasFocus ?? false;
  }

  run(target: Target): void {
    this.open?.panel.reveal();
    this.open ??= this.openPanel(panelBeside());
    this.start(target);
  }

  /** A result is that of the text as it was run, so the panel's tab says when that is no longer the text. */
  edited(changed: TextDocument): void {
    if (!this.last || !this.open) return;
    const isScenario = this.isOnShow(changed);
    if (!isScenario && !namesModule(this.last.text, changed)) return;
    this.last.hasNewCode ||= !isScenario;
    this.open.panel.markOutdated(this.last.hasNewCode || changed.getText() !== this.last.text);
  }

  /** Saving the scenario that is on show, or its module, runs it again, and leaves the panel where it is. */
  saved(changed: TextDocument): void {
    if (!this.last) return;
    const isScenario = this.isOnShow(changed);
    if (!isScenario && !namesModule(this.last.text, changed)) return;
    const document = isScenario ? changed : this.last.document;
    if (workspace.getConfiguration('electionLab', document).get('runOnSave')) this.start({ ...this.last, document });
  }

  /** Fills a panel that has outlasted a reload. A run that had not ended is not started again unasked. */
  async restore(webviewPanel: WebviewPanel): Promise<void> {
    const kept = this.memory.get<LastRun>(LAST_RUN);
    if (this.open || !kept) return void webviewPanel.dispose();
    const { panel } = (this.open = this.openPanel(webviewPanel));
    const document = await workspace.openTextDocument(Uri.parse(kept.uri));
    // The user may have run something else meanwhile.
    if (this.last) return;
    const moves = kept.digest === digestOf(document.getText()) ? kept.moves : [];
    if (kept.hasEnded) return this.start({ ...kept, document }, moves);
    this.last = { document, scenario: kept.scenario, goal: kept.goal, text: document.getText() };
    panel.post({ type: 'show', view: { job: 0, fileName: posix.basename(document.uri.path), state: 'cancelled' } });
  }

  /** Runs the last target again, as its text is now, perhaps with another goal. */
  async rerun(goal = this.last?.goal): Promise<void> {
    if (!this.last) return;
    const { document, scenario } = this.last;
    this.run({ document: await reopened(document), scenario, goal });
  }

  dispose(): void {
    this.open?.panel.dispose();
    this.prints.dispose();
  }

  private isOnShow({ uri }: TextDocument): boolean {
    return uri.toString() === this.last?.document.uri.toString();
  }

  private start({ document, scenario, goal }: Target, moves?: RunMove[]): void {
    const order = orderFor(document, scenario, goal);
    this.last = { document, scenario, goal, text: order.text };
    this.prints.clear();
    this.open?.panel.markOutdated(false);
    this.open?.runner.start(order, moves);
  }

  private openPanel(webviewPanel: WebviewPanel): { panel: Panel; runner: JobRunner } {
    const runner = new JobRunner(
      childModule(this.extensionUri),
      (message) => this.relay(message),
      (text) => this.prints.add(text),
    );
    const panel = new Panel(this.extensionUri, webviewPanel, {
      message: (message) => {
        switch (message.type) {
          case 'ask':
            return runner.ask(message);
          case 'move':
            return runner.move(message);
          case 'export':
            return void (this.last && exportFromPanel(runner, message, this.last.document.uri).catch(showError));
          case 'inspect':
            return runner.inspect(message);
          case 'savePlot':
            return void (this.last && savePlot(runner, message, this.last.document.uri).catch(showError));
          case 'saveScenario':
            return void (this.last && saveScenario(runner, message, this.last.document.uri).catch(showError));
          case 'cancel':
            return runner.cancel();
          case 'rerun':
            return void this.rerun().catch(showError);
          case 'revealCode':
            return void revealCode(message.place).catch(showError);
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
    this.keep(hasRunItsCourse(message.view));
    if (message.view.state !== 'running') return this.dismissNotice();
    this.notice ??= new ProgressNotice(() => this.open?.runner.cancel());
    this.notice.update(message.view);
  }

  private keep(hasEnded: boolean): void {
    if (!this.last || !this.open) return;
    const { document, scenario, goal, text } = this.last;
    const { moves } = this.open.runner;
    const run: LastRun = {
      uri: document.uri.toString(),
      scenario,
      goal,
      hasEnded,
      moves,
      digest: moves.length > 0 ? digestOf(text) : '',
    };
    if (!isDeepStrictEqual(run, this.memory.get(LAST_RUN))) void this.memory.update(LAST_RUN, run);
  }

  private dismissNotice(): void {
    this.notice?.dispose();
    this.notice = undefined;
  }

  private async reveal(span: Span): Promise<void> {
    if (!this.last) return;
    const selection = rangeOf(span, locator(this.last.text));
    const document = await reopened(this.last.document);
    const viewColumn = window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
    await window.showTextDocument(document, {
      viewColumn: viewColumn ?? ViewColumn.One,
      selection,
    });
  }
}

/** A closed document keeps its last text, which is all that is left of an untitled one. A file may have changed. */
async function reopened(document: TextDocument): Promise<TextDocument> {
  if (!document.isClosed) return document;
  if (!document.isUntitled) return workspace.openTextDocument(document.uri);
  return workspace.openTextDocument({ language: document.languageId, content: document.getText() });
}

/** A cancelled sweep has results too, but must not start again by itself after a reload. */
function hasRunItsCourse(view: PanelView): boolean {
  return view.state === 'finished' ? !view.wasStopped : view.state === 'refused';
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}
