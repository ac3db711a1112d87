import { setImmediate as nextTurn } from 'node:timers/promises';
import { allowingInterruption } from '../jobs/interruption';
import { runStudy, runSweep, type StudyOptions } from '../jobs/study';
import { Cores, inThisThread } from '../jobs/sweep/executors';
import { Interrupted } from '../jobs/timed-call';
import { soleRun, type Study } from '../model/study';
import type { SweepResult } from '../model/sweep-result';
import type { Reported } from './report';
import { counted } from '../model/wording';
import { progressBar } from './progress';
import { isSupervised } from './supervisor';

export interface RunnerOptions {
  jobs?: number;
  /** In seconds, for each study. */
  timeLimit?: number;
}

interface Watch {
  signal: AbortSignal;
  onRuns(runs: number, planned: number): void;
}

export function pastTimeLimit(seconds: number): string {
  return `It had not ended at the time limit of ${counted(seconds, 'second')}.`;
}

/** Runs studies one by one, and lets Ctrl-C or a time limit end each with what has finished. */
export class Runner {
  isCancelled = false;
  readonly cores: Cores;
  private stop = new AbortController();

  constructor(private readonly options: RunnerOptions = {}) {
    this.cores = new Cores(options.jobs);
    process.on('SIGINT', this.cancel);
  }

  /** A second Ctrl-C ends the command at once. A supervisor sees to that itself, and repeats the first. */
  readonly cancel = (): void => {
    this.isCancelled = true;
    this.stop.abort();
    this.stopListening();
  };

  /** A study that is stopped gives the result of a sweep, even if it was to be one run. */
  async run(study: Study, onRows?: StudyOptions['onRows']): Promise<Reported> {
    let soFar: (() => SweepResult) | undefined;
    const ended = await this.during(study, ({ signal, onRuns }) =>
      runStudy(study, this.cores, {
        signal,
        onRows,
        onRuns(runs, planned, latest) {
          soFar = latest;
          onRuns(runs, planned);
        },
      }),
    );
    const { signal } = this.stop;
    const result =
      ended ?? soFar?.() ?? (await runSweep(study, { executorFor: async () => inThisThread() }, { signal }));
    const { timeLimit } = this.options;
    if (!signal.aborted || this.isCancelled || timeLimit === undefined) return result;
    // Its threads are still at the runs that it gave up on.
    await this.cores.close();
    return { ...result, stopped: pastTimeLimit(timeLimit) };
  }

  /** Gives nothing if the work was interrupted. */
  async during<Result>(study: Study, work: (watch: Watch) => Promise<Result>): Promise<Result | undefined> {
    const { timeLimit } = this.options;
    const bar = soleRun(study) ? undefined : await progressBar(study.name);
    const stop = (this.stop = new AbortController());
    if (this.isCancelled) stop.abort();
    const timer = timeLimit === undefined ? undefined : setTimeout(() => stop.abort(), 1000 * timeLimit);
    try {
      return await this.attempt(
        () =>
          this.isCancelled
            ? undefined
            : work({ signal: stop.signal, onRuns: (runs, planned) => bar?.show(runs, planned) }),
        timeLimit,
      );
    } finally {
      clearTimeout(timer);
      bar?.stop();
    }
  }

  /** Lets Ctrl-C end other long work, such as recording a trace, which then gives nothing. */
  async attempt<Result>(work: () => Result | Promise<Result>, seconds?: number): Promise<Result | undefined> {
    // A Ctrl-C since the last piece of work is heard now.
    await nextTurn();
    if (this.isCancelled) return work();
    try {
      return await allowingInterruption(work, seconds);
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      return void (error.byCtrlC ? this.cancel() : this.stop.abort());
    }
  }

  close(): Promise<void> {
    this.stopListening();
    return this.cores.close();
  }

  private stopListening(): void {
    if (!isSupervised()) process.off('SIGINT', this.cancel);
  }
}
