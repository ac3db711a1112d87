import { ProgressLocation, window } from 'vscode';
import { counted } from '../model/wording';
import type { PanelView } from '../protocol/panel';

/** Most jobs end sooner, and a notification would only flash. */
const PATIENCE_MS = 600;

/** A notification with a Cancel button, for as long as a job runs. */
export class ProgressNotice {
  private readonly timer: NodeJS.Timeout;
  private message = '';
  private shown?: { report(message: string): void; close(): void };

  constructor(cancel: () => void) {
    this.timer = setTimeout(() => this.show(cancel), PATIENCE_MS);
  }

  update({ scenario, events }: Extract<PanelView, { state: 'running' }>): void {
    // A notification would turn a name such as "[x](command:y)" into a link that runs the command.
    const name = scenario.replaceAll('](', '] (');
    this.message = events === 0 ? name : `${name}, ${counted(events, 'event')}`;
    this.shown?.report(this.message);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.shown?.close();
  }

  private show(cancel: () => void): void {
    const options = { location: ProgressLocation.Notification, title: 'Running election', cancellable: true };
    void window.withProgress(options, (progress, cancellation) => {
      cancellation.onCancellationRequested(cancel);
      progress.report({ message: this.message });
      return new Promise<void>((close) => (this.shown = { report: (message) => progress.report({ message }), close }));
    });
  }
}
