import type { SingleBar } from 'cli-progress';
import type { StudyOptions } from '../jobs/study';
import { soleRun, type Study } from '../model/study';
import { printable } from './sources';
import { errorsGoToTerminal } from './supervisor';

/** A bar for anything quicker would only flicker. */
const PATIENCE_MS = 400;

export type Watch = Pick<StudyOptions, 'signal'> & { onRuns?(runs: number, planned: number): void };

/** Shows a sweep's progress on a terminal, and lets Ctrl-C end it with what has finished. */
export class Progress {
  private readonly cancellation = new AbortController();

  get isCancelled(): boolean {
    return this.cancellation.signal.aborted;
  }

  async during<Result>(study: Study, work: (watch: Watch) => Promise<Result>): Promise<Result> {
    const [{ runs, ids, everyInitiatorSet }] = study.points;
    // A single run or search has nothing to keep, and could not hear the signal while it holds this thread.
    if (soleRun(study) || (study.points.length === 1 && runs === 1 && ids !== 'every' && !everyInitiatorSet))
      return work({});

    const cancel = (): void => this.cancellation.abort();
    const bar = errorsGoToTerminal() ? await barFor(study.name) : undefined;
    const began = performance.now();
    process.once('SIGINT', cancel);
    try {
      return await work({
        signal: this.cancellation.signal,
        onRuns(done, planned) {
          if (bar?.isActive) bar.update(done);
          else if (performance.now() - began > PATIENCE_MS) bar?.start(planned, done);
        },
      });
    } finally {
      process.off('SIGINT', cancel);
      bar?.stop();
    }
  }
}

async function barFor(name: string): Promise<SingleBar> {
  const { SingleBar, Presets } = await import('cli-progress');
  // Under a supervisor the stream is a pipe to the terminal, and the bar would stay hidden.
  process.stderr.isTTY = true;
  const label = printable(name).replace(/[{}]/g, '').slice(0, 30);
  return new SingleBar(
    { format: `${label} {bar} {percentage}%, {eta_formatted} left`, clearOnComplete: true, barsize: 24 },
    Presets.shades_classic,
  );
}
