import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { reasonFor } from '../../jobs/file-errors';
import { sinkAt, standardOutput, STANDARD_OUTPUT, type Sink } from './sinks';
import { fail, isClosedPipe, remark } from './terminal';

type Content = string | Uint8Array;

/** A file that the command writes. A failure is reported once, and costs neither the old file nor the other outputs. */
export class Output {
  state: 'open' | 'unread' | 'failed' = 'open';
  private sink?: Sink;

  constructor(readonly path = STANDARD_OUTPUT) {}

  get isStandardOutput(): boolean {
    return this.sink === standardOutput;
  }

  /** Throws if it could not be written. For before the runs, which may be long. */
  check(): this {
    try {
      this.sink = sinkAt(this.path);
      this.sink.probe?.();
      return this;
    } catch (error) {
      throw new Error(this.complaint(error), { cause: error });
    }
  }

  write(content: Content): void {
    this.attempt((sink) => {
      if (!sink.write(content)) this.state = 'unread';
    });
  }

  /** What a cancelled command has so far never replaces a whole file. */
  finish(isPartial = false): void {
    this.attempt((sink) => {
      const partial = sink.commit?.(isPartial);
      sink.close?.();
      if (partial !== undefined) remark(`what had finished is in ${partial}.`);
    });
  }

  discard(): void {
    this.sink?.close?.();
  }

  /** Says whether it went well. */
  replace(content: Content, isPartial = false): boolean {
    deferCtrlC();
    this.write(content);
    this.finish(isPartial);
    return this.state !== 'failed';
  }

  /** For the fruit of runs, which is worth a second place if the first has no room. */
  save(content: Content, isPartial = false): void {
    if (this.replace(content, isPartial)) return;
    let folder: string | undefined;
    try {
      folder = mkdtempSync(join(tmpdir(), 'elect-'));
      const path = join(folder, this.path === STANDARD_OUTPUT ? 'output' : basename(this.path));
      writeFileSync(path, content);
      remark(`it is saved as ${path} instead.`);
    } catch {
      if (folder !== undefined) rmSync(folder, { recursive: true });
    }
  }

  private attempt(act: (sink: Sink) => void): void {
    if (this.state !== 'open') return;
    try {
      act((this.sink ??= sinkAt(this.path)));
    } catch (error) {
      this.discard();
      this.state = isClosedPipe(error) ? 'unread' : 'failed';
      if (this.state === 'failed') fail(this.complaint(error));
    }
  }

  private complaint(error: unknown): string {
    const reason = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'its folder is missing' : reasonFor(error);
    return `cannot write ${this.path === STANDARD_OUTPUT ? 'standard output' : this.path}: ${reason}`;
  }
}

/** Until this turn of the event loop is over, so that it leaves no draft behind. */
function deferCtrlC(): void {
  if (process.listenerCount('SIGINT') > 0) return;
  const repeat = (): void => void process.kill(process.pid, 'SIGINT');
  process.once('SIGINT', repeat);
  setImmediate(() => process.off('SIGINT', repeat));
}

/** Throws unless files can be written in it. */
export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(mkdtempSync(join(folder, 'elect-')), { recursive: true });
  } catch (error) {
    throw new Error(`cannot write in the folder ${folder}: ${reasonFor(error)}`, { cause: error });
  }
}
