import { picksAt } from '../../figures/plots/picks';
import type { RunPick } from '../../model/plot-view';
import { isSweep } from '../../model/sweep-result';
import type { ExportedFile, FileRequest, JobOrder, ToChild } from '../../protocol/job';
import type {
  FromPanel,
  Move,
  PanelView,
  RunAddress,
  ToPanel,
  ViewedRun,
  ViewedStudy,
  ViewedSweep,
} from '../../protocol/panel';
import { isOpening, isViewedSweep, runOf, withoutTrace, withRun } from '../../protocol/viewed';
import { JobProcess, type ChildListener } from './job-process';
import { KeptResults } from '../kept-results';

type Question = Extract<FromPanel, { type: 'ask' }>;
type Report = Parameters<ChildListener['message']>[0];
type Heading = Pick<PanelView, 'job' | 'fileName' | 'isSaved'>;

export interface RunMove {
  run: number;
  move: Move;
}

/** Any sooner, and loading the spare process would compete with the job's first picture. */
const SPARE_DELAY_MS = 250;
const CANCELLED = 'Cancelled. These are the runs that had finished.';
const RUN_IS_GONE = 'Nothing was saved, because the run has ended or been replaced.';

/** Runs one job at a time, each in a process of its own, and turns its reports into what a panel shows. */
export class JobRunner {
  /** The adversary's, since the job began. */
  moves: RunMove[] = [];
  private movesToRepeat: RunMove[] = [];
  private jobs = 0;
  private child?: JobProcess;
  /** Already loaded, so that the next job starts at once. */
  private spare?: JobProcess;
  private spareTimer?: NodeJS.Timeout;
  private view?: PanelView;
  private kept = new KeptResults();
  private readonly exports: { resolve(file: ExportedFile): void; reject(error: Error): void }[] = [];

  constructor(
    private readonly childModule: string,
    private readonly tell: (message: ToPanel) => void,
    private readonly print: (text: string) => void = () => undefined,
  ) {}

  /** Ends the job before it, of which nothing more is told. `moves` are made once it has its traces. */
  start(order: JobOrder, moves: RunMove[] = []): void {
    this.begin({ type: 'run', order }, { job: ++this.jobs, fileName: order.fileName }, order.scenario);
    this.movesToRepeat = [...moves];
  }

  /** Shows a trace file, as a job of its own. */
  open(fileName: string, bytes: Uint8Array): void {
    this.begin({ type: 'open', bytes }, { job: ++this.jobs, fileName, isSaved: true });
  }

  export({ job, run }: RunAddress, request: FileRequest): Promise<ExportedFile> {
    return new Promise((resolve, reject) => {
      if (job !== this.jobs || !this.child) return reject(new Error(RUN_IS_GONE));
      this.exports.push({ resolve, reject });
      this.child.send({ type: 'export', run, request });
    });
  }

  /** The run after a move is a new job, in the same process. The job's other runs stay as they are. */
  move({ job, run, move }: RunMove & RunAddress): void {
    const { view, child } = this;
    if (job !== this.jobs || !child || view?.state !== 'finished' || isBusy(view) || !runOf(view.runs[run])) return;
    const heading = { job: ++this.jobs, fileName: view.fileName };
    this.listen(child, heading, (viewed) =>
      this.show({ ...view, ...heading, runs: view.runs.with(run, withRun(view.runs[run], viewed)) }),
    );
    if (!isViewedSweep(view.runs[run])) this.moves = [...this.moves, { run, move }];
    child.send({ type: 'move', run, move });
  }

  /** Opens one of a sweep's runs, as a new job. It starts a process if the sweep's own was cancelled. */
  inspect({ job, run, pick }: { pick?: RunPick } & RunAddress): void {
    const { view, kept } = this;
    const [sweep, study] = [this.sweepAt({ job, run }), kept.studies[run]];
    if (!sweep || !study || view?.state !== 'finished') return;
    // The process is deaf until it has that run, which nobody wants any more.
    if (view.runs.some(isOpening)) this.cancel();
    const heading = { job: ++this.jobs, fileName: view.fileName };
    const revise = (change: (sweep: ViewedStudy) => ViewedStudy) =>
      this.reviseRuns((each, index) => (index === run ? change(each) : each), heading);
    const child = pick ? (this.child ??= this.freshProcess()) : this.child;
    if (child) this.listen(child, heading, (viewed) => revise((opening) => withRun(opening, viewed)));
    if (pick)
      child?.send({ type: 'inspect', run, point: study.points[pick.point], wanted: pick.run, code: kept.order?.code });
    revise(() => ({ result: sweep.result, opened: pick && { pick } }));
  }

  sweepAt({ job, run }: RunAddress): ViewedSweep | undefined {
    const study = job === this.jobs && this.view?.state === 'finished' ? this.view.runs.at(run) : undefined;
    return study && isViewedSweep(study) ? study : undefined;
  }

  cancel(): void {
    if (!this.view || !isBusy(this.view)) return;
    const { job, fileName } = this.view;
    this.stop({ job, fileName, state: 'cancelled' }, 'The recording was cancelled.');
  }

  /** A question about an earlier job gets no answer. */
  ask({ job, ticket, run, question }: Question): void {
    if (job === this.jobs) this.child?.send({ type: 'ask', ticket, run, question });
  }

  dispose(): void {
    this.release();
    clearTimeout(this.spareTimer);
    this.spare?.kill();
  }

  private begin(task: ToChild, heading: Heading, scenario = heading.fileName): void {
    this.release();
    this.moves = [];
    this.kept = new KeptResults(task.type === 'run' ? task.order : undefined);
    this.child = this.freshProcess();
    this.listen(this.child, heading);
    this.child.send(task);
    this.show({ ...heading, state: 'running', scenario, events: 0 });
  }

  private freshProcess(): JobProcess {
    const { spare } = this;
    this.spare = undefined;
    return spare?.alive ? spare : new JobProcess(this.childModule);
  }

  private listen(child: JobProcess, heading: Heading, moved?: (viewed: ViewedRun) => void): void {
    child.listener = {
      message: (report) => (report.type === 'moved' ? moved?.(report.viewed) : this.hear(report, heading)),
      printed: this.print,
      died: (reason) => this.stop({ ...heading, state: 'refused', problems: [{ message: reason }] }, reason),
    };
  }

  private hear(report: Report, heading: Heading): void {
    this.kept.hear(report);
    switch (report.type) {
      case 'answer':
        return this.tell(report);
      case 'exported':
        return this.exports.shift()?.resolve(report.file);
      case 'progress': {
        const { scenario, events, isSearch, soFar } = report;
        return this.show({ ...heading, state: 'running', scenario, events, isSearch, soFar });
      }
      case 'refused':
        this.release();
        return this.show({ ...heading, state: 'refused', problems: report.problems });
      case 'finished': {
        const runs = report.results.map((result): ViewedStudy =>
          isSweep(result) ? { result } : { result, tracing: { state: 'recording' } },
        );
        this.show({ ...heading, state: 'finished', runs, remark: report.remark });
        return this.kept.order?.goal === 'fail' ? this.showFailure({ job: heading.job, run: 0 }) : undefined;
      }
      case 'traced':
        return this.reviseRuns((run, index) => (index === report.run ? { ...run, tracing: report.tracing } : run));
    }
  }

  private showFailure(address: RunAddress): void {
    const result = this.sweepAt(address)?.result;
    const point = result?.error?.point ?? result?.points.findIndex(({ violated }) => violated > 0) ?? -1;
    if (result && point >= 0) this.inspect({ ...address, pick: picksAt(result, point, 'messages').failing });
  }

  /** Results that are already there outlive the process. Their traces go with it. */
  private stop(withoutResults: PanelView, reason: string): void {
    this.release();
    if (this.view?.state === 'finished') return this.reviseRuns((run) => withoutTrace(run, reason));
    const { job, fileName, state } = withoutResults;
    const runs = this.kept.viewed(reason);
    this.show(
      runs
        ? {
            job,
            fileName,
            state: 'finished',
            runs,
            wasStopped: true,
            remark: state === 'cancelled' ? CANCELLED : reason,
          }
        : withoutResults,
    );
  }

  private release(): void {
    this.child?.kill();
    this.child = undefined;
    for (const { reject } of this.exports.splice(0)) reject(new Error(RUN_IS_GONE));
  }

  private reviseRuns(revise: (run: ViewedStudy, index: number) => ViewedStudy, heading?: Heading): void {
    if (this.view?.state === 'finished') this.show({ ...this.view, ...heading, runs: this.view.runs.map(revise) });
  }

  private show(view: PanelView): void {
    this.view = view;
    this.tell({ type: 'show', view });
    const repeated = isBusy(view) ? undefined : this.movesToRepeat.shift();
    if (repeated) return this.move({ job: view.job, ...repeated });
    clearTimeout(this.spareTimer);
    if (isBusy(view) || view.isSaved) return;
    this.spareTimer = setTimeout(() => (this.spare ??= new JobProcess(this.childModule)), SPARE_DELAY_MS);
  }
}

/** Whether the job is still running or recording. */
export function isBusy(view: PanelView): boolean {
  if (view.state === 'finished')
    return view.runs.some((run) => isOpening(run) || runOf(run)?.tracing.state === 'recording');
  return view.state === 'running';
}
