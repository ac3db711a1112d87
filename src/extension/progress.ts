import { ProgressLocation, window } from 'vscode';
import type { JobProgress } from '../protocol/panel';
import { describeProgress } from '../protocol/progress';

/** Most jobs end sooner, and a notification would only flash. */
const PATIENCE_MS = 600;

/** A notification with a Cancel button, for as long as a job runs. */
export class ProgressNotice {
  private readonly timer: NodeJS.Timeout;
  private message = '';
  private percent?: number;
  private shown?: { report(): void; close(): void };

  constructor(cancel: () => void) {
    this.timer = setTimeout(() => this.show(cancel), PATIENCE_MS);
  }

  update(progress: JobProgress): void {
    const { text, percent } = describeProgress(progress);
    // A notification would turn a name such as "[x](command:y)" into a link that runs the command.
    const name = progress.scenario.replaceAll('](', '] (');
    this.message = text === '' ? name : `${name}, ${text}`;
    this.percent = percent;
    this.shown?.report();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.shown?.close();
  }

  private show(cancel: () => void): void {
    const options = { location: ProgressLocation.Notification, title: 'Running election', cancellable: true };
    void window.withProgress(options, (progress, cancellation) => {
      cancellation.onCancellationRequested(cancel);
      let reported = 0;
      const report = (): void => {
        // The bar takes steps, not positions, and steps back when the job's next sweep begins.
        progress.report({
          message: this.message,
          increment: this.percent === undefined ? undefined : this.percent - reported,
        });
        reported = this.percent ?? reported;
      };
      report();
      return new Promise<void>((close) => (this.shown = { report, close }));
    });
  }
}
