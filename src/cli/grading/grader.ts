import { dirname, join, resolve } from 'node:path';
import { stemOf } from '../../figures/plots/plot';
import { withBuiltIn } from '../../jobs/override/stand-in';
import type { Study } from '../../model/study';
import type { Mark } from '../marks';
import { makeFolder, Output } from '../output/output';
import { remark } from '../output/terminal';
import type { Source } from '../sources';
import { Booth, type Allowance, type Mishap } from './booth';
import type { Submission } from './submissions';

export interface GradedMark extends Mark {
  /** The path of a scenario that repeats a failing run. */
  replay?: string;
}

export interface Graded {
  name: string;
  /** In the order of the scenarios. */
  marks: GradedMark[];
  /** Its declarations that were set aside. */
  notes: string[];
}

export interface Assignment extends Allowance {
  /** Its studies have terms. */
  source: Source;
  signal: AbortSignal;
}

/** Takes one submission through every scenario. After a death it goes on in a new process. */
export class Grader {
  private booth?: Booth;
  private readonly notes = new Set<string>();
  /** Why it cannot run at all, which need not be found out again. */
  private unfit?: Mishap;

  constructor(
    private readonly assignment: Assignment,
    /** Absent for the reference. */
    private readonly submission?: Submission,
    private readonly replayFolder?: string,
  ) {
    if (submission && 'refusal' in submission) this.unfit = { status: 'error', reasons: [submission.refusal] };
  }

  async grade(): Promise<Graded> {
    const marks: GradedMark[] = [];
    try {
      for (const [index, study] of this.assignment.source.studies.entries())
        marks.push({ ...(this.unfit ?? (await this.mark(study, index))), scenario: study.name });
    } finally {
      await this.booth?.close();
    }
    return { name: this.submission?.name ?? '', marks, notes: [...this.notes] };
  }

  private async mark(written: Study, index: number): Promise<Omit<GradedMark, 'scenario'>> {
    const { submission } = this;
    const { path, text } = this.assignment.source;
    const booth = await this.readyBooth();
    if (this.unfit) return { ...this.unfit, printed: booth.takePrinted() };
    const study = submission && 'builtIn' in submission ? withBuiltIn(written, submission.builtIn) : written;
    const answer = await booth.ask('run', { study, path, text });
    const facts = { seconds: answer.seconds, printed: booth.takePrinted() };
    if ('mishap' in answer) return { ...answer.mishap, ...facts };
    const { mark, notes } = answer.value;
    for (const note of notes) this.notes.add(note);
    const hasFailed = mark.status === 'failed' || mark.status === 'error';
    return { ...mark, ...facts, replay: hasFailed ? await this.saveReplay(booth, index) : undefined };
  }

  private async readyBooth(): Promise<Booth> {
    const { assignment, submission } = this;
    if (this.booth?.isAlive) return this.booth;
    const booth = (this.booth = new Booth(assignment, assignment.signal));
    const answer = submission && 'module' in submission ? await booth.ask('load', submission.module) : undefined;
    if (answer && 'mishap' in answer)
      this.unfit = { ...answer.mishap, reasons: answer.mishap.reasons.map((reason) => `On loading: ${reason}`) };
    return booth;
  }

  private async saveReplay(booth: Booth, index: number): Promise<string | undefined> {
    const { replayFolder: folder, assignment } = this;
    if (folder === undefined) return undefined;
    const { name, points } = assignment.source.studies[index];
    const stem = `${index + 1}-${stemOf(name.slice(0, 60))}`;
    const answer = await booth.ask('replay', { folder: resolve(folder), stem, reference: points[0].algorithm });
    booth.takePrinted();
    if ('mishap' in answer) return void remark(`${join(folder, stem)} is not written. ${answer.mishap.reasons[0]}`);
    if (answer.value === undefined) return undefined;
    const written = Object.entries(answer.value).map(([file, content]) => {
      const path = join(folder, file);
      makeFolder(dirname(path));
      return new Output(path).replace(content);
    });
    return written.every(Boolean) ? join(folder, `${stem}.elect`) : undefined;
  }
}
