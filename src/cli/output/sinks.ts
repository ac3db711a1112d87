import * as fs from 'node:fs';
import { dirname, format, parse, resolve } from 'node:path';
import { isatty } from 'node:tty';
import { writeStandardOutput } from './terminal';

export const STANDARD_OUTPUT = '-';

/** Where the bytes of one output go. Each method may throw a system error. */
export interface Sink {
  /** Finds what is wrong with the place, and leaves it as it was. */
  probe?(): void;
  /** Gives `false` once nobody reads it any more. */
  write(content: string | Uint8Array): boolean;
  /** Puts what was written in its place. Gives the path of a partial file. */
  commit?(isPartial: boolean): string | undefined;
  /** Drops whatever is not committed. */
  close?(): void;
}

export const standardOutput: Sink = { write: writeStandardOutput };
const standardError: Sink = { write: (content) => (process.stderr.write(content), true) };

export function sinkAt(path: string): Sink {
  if (path === STANDARD_OUTPUT) return standardOutput;
  const existing = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
  if (existing === undefined) return new Draft(path);
  // As /dev/stdout. If the shell has made that a file, replacing it would lose what else was printed. Many may share /dev/null.
  const isStream = (descriptor: number): boolean =>
    isSameFile(existing, fs.fstatSync(descriptor, { bigint: true })) &&
    (!existing.isCharacterDevice() || isatty(descriptor));
  if (isStream(1)) return standardOutput;
  if (isStream(2)) return standardError;
  fs.accessSync(path, fs.constants.W_OK);
  return existing.isFile() ? new Draft(path, existing) : new Direct(path);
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

/** Written where it is, as a device or a named pipe must be. */
class Direct implements Sink {
  private descriptor?: number;

  constructor(protected readonly path: string) {}

  write(content: string | Uint8Array): boolean {
    fs.writeFileSync(this.opened(), content);
    return true;
  }

  close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }

  protected opened(): number {
    return (this.descriptor ??= this.open());
  }

  protected open(): number {
    return fs.openSync(this.path, 'w');
  }
}

/** Grows beside a file, and takes its place only when it is whole. If the command is killed it stays, so its name says what it is. */
class Draft extends Direct {
  private readonly target: string;

  constructor(
    private readonly written: string,
    private readonly old?: fs.BigIntStats,
  ) {
    const target = behindLinks(written);
    const { dir, name, ext } = parse(target);
    super(format({ dir, name: `${name.slice(0, 60)}.partial-${crypto.randomUUID().slice(0, 8)}`, ext }));
    this.target = target;
  }

  probe(): void {
    this.opened();
    this.close();
  }

  commit(isPartial: boolean): string | undefined {
    const { written, target } = this;
    // Some disks own up to being full only now.
    fs.fsyncSync(this.opened());
    super.close();
    fs.renameSync(this.path, isPartial ? partialPath(target) : target);
    if (!isPartial) return undefined;
    return partialPath(fs.lstatSync(written, { throwIfNoEntry: false })?.isSymbolicLink() ? target : written);
  }

  override close(): void {
    super.close();
    if (fs.existsSync(this.path)) fs.rmSync(this.path);
  }

  protected override open(): number {
    const { old } = this;
    if (old === undefined) return fs.openSync(this.path, 'wx');
    const mode = Number(old.mode) & 0o777;
    const descriptor = fs.openSync(this.path, 'wx', mode);
    try {
      fs.fchmodSync(descriptor, mode);
      fs.fchownSync(descriptor, Number(old.uid), Number(old.gid));
    } catch {
      // Only root may give a file away, and some file systems have no modes.
    }
    return descriptor;
  }
}

function partialPath(path: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.partial`, ext });
}
