import { JobProcess } from '../jobs/child/job-process';
import { keyOf, networkIn, stampOf } from '../jobs/network-files';
import type { ImportedNetwork, Reading, ReadOutcome } from '../model/imported';

interface NamedNetwork {
  path: string;
  reading: Reading;
  stamp: string;
  /** The open documents that have named it. */
  askers: Set<string>;
  /** Absent until it has been read. */
  outcome?: ReadOutcome;
}

/** Reads topology files one at a time in a job's process, so that none can hold up the server or use up its memory. */
export class NetworkReader {
  private readonly files = new Map<string, NamedNetwork>();
  private job?: { child: JobProcess; file: NamedNetwork };

  constructor(
    private readonly childModule: string,
    private readonly onRead: (uri: string) => void,
  ) {}

  /** Nothing for now, if the file is new or has changed. `onRead` then follows. */
  network(uri: string, path: string, reading: Reading): ImportedNetwork | undefined {
    const [key, stamp] = [keyOf(path, reading), stampOf(path, reading).text];
    const known = this.files.get(key);
    const file = known?.stamp === stamp ? known : { path, reading, stamp, askers: known?.askers ?? new Set() };
    file.askers.add(uri);
    if (file !== known) {
      this.files.set(key, file);
      this.readNext();
    }
    return file.outcome && networkIn(path, file.outcome);
  }

  /** Lets go of the files that only this document has named. */
  close(uri: string): void {
    for (const [key, { askers }] of this.files) if (askers.delete(uri) && askers.size === 0) this.files.delete(key);
    this.readNext();
  }

  private readNext(idle?: JobProcess): void {
    const wanted = [...this.files.values()].filter(({ outcome }) => outcome === undefined);
    if (this.job && wanted.includes(this.job.file)) return;
    this.job?.child.kill();
    this.job = undefined;
    const file = wanted.at(0);
    if (file === undefined) return idle?.kill();

    const child = idle ?? new JobProcess(this.childModule);
    const finish = (outcome: ReadOutcome, idle?: JobProcess): void => {
      file.outcome = outcome;
      this.job = undefined;
      this.readNext(idle);
      file.askers.forEach((uri) => this.onRead(uri));
    };
    child.listener = {
      message: (report) => {
        if (report.type === 'read') finish(report.outcome, child);
        if (report.type !== 'refused') return;
        child.kill();
        finish({ flaw: report.problems[0].message });
      },
      printed: () => undefined,
      died: (flaw) => finish({ flaw }),
    };
    child.send({ type: 'read', path: file.path, reading: file.reading });
    this.job = { child, file };
  }
}
