import * as fs from 'node:fs';
import { dirname, format, parse, resolve } from 'node:path';
import { writeStandardOutput } from './terminal';

export const STANDARD_OUTPUT = '-';

/** Where the bytes of one output go. Each method may throw a system error. */
export interface Sink {
  /** Finds what is wrong with the place, and leaves it as it was. */
  probe?(): void;
  /** Gives `false` once nobody reads it any more. */
  write(content: string | Uint8Array): boolean;
  /** Gives the path of a partial file. */
  finish?(isPartial: boolean): string | undefined;
  discard?(): void;
}

export const standardOutput: Sink = { write: writeStandardOutput };
const standardError: Sink = { write: (content) => (process.stderr.write(content), true) };

export function sinkAt(path: string): Sink {
  if (path === STANDARD_OUTPUT) return standardOutput;
  const existing = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
  if (existing === undefined) return new Draft(path);
  // As /dev/stdout. If the shell has made that a file, replacing it would lose what else was printed.
  if (isSameFile(existing, fs.fstatSync(1, { bigint: true }))) return standardOutput;
  if (isSameFile(existing, fs.fstatSync(2, { bigint: true }))) return standardError;
  fs.accessSync(path, fs.constants.W_OK);
  return existing.isFile() ? new Draft(path, existing) : new Device(path);
}

/** A file system without inodes gives 0 for each. */
export function isSameFile(one: fs.BigIntStats, other: fs.BigIntStats): boolean {
  return one.ino !== 0n && one.ino === other.ino && one.dev === other.dev;
}

/** The file that writing to a path would reach, even if it is not there yet. */
export function behindLinks(path: string): string {
  const place = resolve(fs.realpathSync.native(dirname(path)), parse(path).base);
  const isLink = fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? behindLinks(resolve(dirname(place), fs.readlinkSync(place))) : place;
}

/** A device or a named pipe, which has no old content to keep and must not be replaced. */
class Device implements Sink {
  private descriptor?: number;

  constructor(private readonly path: string) {}

  write(content: string | Uint8Array): boolean {
    fs.writeFileSync((this.descriptor ??= fs.openSync(this.path, 'w')), content);
    return true;
  }

  finish(): undefined {
    this.discard();
  }

  discard(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Grows beside a file, and takes its place only when it is whole. */
class Draft implements Sink {
  private readonly target: string;
  /** If the command is killed this stays, so its name says what it is. */
  private readonly draft: string;
  private descriptor?: number;

  constructor(
    private readonly path: string,
    private readonly old?: fs.BigIntStats,
  ) {
    this.target = behindLinks(path);
    const { dir, name, ext } = parse(this.target);
    this.draft = format({ dir, name: `${name.slice(0, 60)}.partial-${crypto.randomUUID().slice(0, 8)}`, ext });
  }

  probe(): void {
    this.open();
    this.discard();
  }

  write(content: string | Uint8Array): boolean {
    fs.writeFileSync(this.open(), content);
    return true;
  }

  finish(isPartial: boolean): string | undefined {
    // Some disks own up to being full only now.
    fs.fsyncSync(this.open());
    this.close();
    fs.renameSync(this.draft, isPartial ? partialPath(this.target) : this.target);
    if (!isPartial) return undefined;
    return partialPath(fs.lstatSync(this.path, { throwIfNoEntry: false })?.isSymbolicLink() ? this.target : this.path);
  }

  discard(): void {
    this.close();
    if (fs.existsSync(this.draft)) fs.rmSync(this.draft);
  }

  private open(): number {
    if (this.descriptor !== undefined) return this.descriptor;
    const { old } = this;
    const mode = old && Number(old.mode) & 0o777;
    this.descriptor = fs.openSync(this.draft, 'wx', mode);
    try {
      if (mode !== undefined) fs.fchmodSync(this.descriptor, mode);
      if (old !== undefined) fs.fchownSync(this.descriptor, Number(old.uid), Number(old.gid));
    } catch {
      // Only root may give a file away, and some file systems have no modes.
    }
    return this.descriptor;
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function partialPath(path: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.partial`, ext });
}
