import { once } from 'node:events';
import { ErrorOutput, MEMORY_ADVICE, OUT_OF_MEMORY } from '../jobs/error-output';
import { BAD_INPUT } from './exit-status';

// A process cannot survive running out of memory. So a command that meets a user's module starts again as a child, and
// stays only to say what became of that.

/** Set in the child: to `terminal` if the standard error that the parent passes on is one. */
const SUPERVISED = 'ELECT_SUPERVISED';

/** Abandons the command before it has run or printed anything. */
export class NeedsSupervisor extends Error {}

export function requireSupervisor(): void {
  if (process.env[SUPERVISED] === undefined) throw new NeedsSupervisor();
}

export function errorsGoToTerminal(): boolean {
  return process.stderr.isTTY || process.env[SUPERVISED] === 'terminal';
}

/** Returns the exit status. */
export async function supervise(): Promise<number> {
  const { spawn } = await import('node:child_process');
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    env: { ...process.env, [SUPERVISED]: errorsGoToTerminal() ? 'terminal' : 'pipe' },
    stdio: ['inherit', 'inherit', 'pipe'],
  });
  const output = new ErrorOutput((text) => process.stderr.write(text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => output.hear(text));
  let heard: NodeJS.Signals | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      heard = signal;
      // A terminal sends Ctrl-C to the child as well, and a second one would end it before it reports.
      if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal);
    });
  }

  const [status, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals | null];
  if (signal === heard) process.removeAllListeners(signal).kill(process.pid, signal);
  if (status !== null && output.dump === '') return status;
  const reason = OUT_OF_MEMORY.test(output.dump)
    ? MEMORY_ADVICE
    : `The simulator stopped unexpectedly (${signal ?? status}).`;
  process.stderr.write(`elect: ${reason}\n`);
  return BAD_INPUT;
}
