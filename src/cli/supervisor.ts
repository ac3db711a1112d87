import { once } from 'node:events';
import { isatty, WriteStream } from 'node:tty';
import { ErrorOutput, MEMORY_ADVICE, OUT_OF_MEMORY } from '../jobs/error-output';
import { BAD_INPUT } from './exit-status';
import { remark } from './output/terminal';

// A process cannot survive running out of memory. So a command that meets a user's module starts again as a child, and
// stays only to say what became of that.

/** Set in the child, to the parent's PID. */
const SUPERVISED = 'ELECT_SUPERVISED';
/** The child's standard error is a pipe to the parent, which lags. This is the parent's own. */
const PARENTS_ERRORS = 3;
/** A terminal sends Ctrl-C to the child as well, which must have dealt with that one before it hears ours. */
const ECHO_MS = 250;

let terminal: WriteStream | undefined;

/** Abandons the command before it has run or printed anything. */
export class NeedsSupervisor extends Error {}

export function isSupervised(): boolean {
  return process.env[SUPERVISED] !== undefined;
}

export function requireSupervisor(): void {
  if (!isSupervised()) throw new NeedsSupervisor();
}

/** The terminal that shows the command's errors, if one does. */
export function errorTerminal(): WriteStream | undefined {
  if (!isSupervised()) return process.stderr.isTTY ? process.stderr : undefined;
  return isatty(PARENTS_ERRORS) ? (terminal ??= new WriteStream(PARENTS_ERRORS)) : undefined;
}

/** The child's part: it dies with its parent, and a module cannot end the command as if all were well. */
export async function underSupervisor(command: () => Promise<void>): Promise<void> {
  const { tieToParent } = await import('./lifeline');
  tieToParent({ parent: Number(process.env[SUPERVISED]), mostBytes: Infinity });
  const objection = (): void => {
    remark('The algorithm ended the process before its runs had finished.');
    process.exitCode = BAD_INPUT;
  };
  process.once('exit', objection);
  await command();
  process.off('exit', objection);
}

/** Returns the exit status. */
export async function supervise(): Promise<number> {
  const { spawn } = await import('node:child_process');
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    env: { ...process.env, [SUPERVISED]: String(process.pid) },
    stdio: ['inherit', 'inherit', 'pipe', process.stderr.fd],
  });
  const output = new ErrorOutput((text) => process.stderr.write(text));
  child.stderr?.setEncoding('utf8').on('data', (text: string) => output.hear(text));

  let heard: NodeJS.Signals | undefined;
  let isEchoed = false;
  const echo = (): void => {
    isEchoed = true;
    // On Windows this would end the child outright, and its console has told it anyway.
    if (process.platform !== 'win32') child.kill('SIGINT');
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (signal !== 'SIGINT' || isEchoed) child.kill('SIGKILL');
      else if (heard === undefined) setTimeout(echo, ECHO_MS).unref();
      heard = signal;
    });
  }

  const [status, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals | null];
  if (status === null && heard !== undefined) process.removeAllListeners(heard).kill(process.pid, heard);
  if (status !== null && output.dump === '') return status;
  remark(OUT_OF_MEMORY.test(output.dump) ? MEMORY_ADVICE : `The simulator stopped unexpectedly (${signal ?? status}).`);
  return BAD_INPUT;
}
