import { fork, type ChildProcess } from 'node:child_process';
import type { FromChild, ToChild } from '../../protocol/job';
import { ErrorOutput, MEMORY_ADVICE, OUT_OF_MEMORY } from '../error-output';

export interface ChildListener {
  message(message: Exclude<FromChild, { type: 'crashed' }>): void;
  /** What a user's module has logged. */
  printed(text: string): void;
  /** The child has ended without being told to. */
  died(reason: string): void;
}

/**
 * The parent's end of a process that runs one job. It is not a worker thread, because a thread that runs out of memory
 * takes its whole process with it.
 */
export class JobProcess {
  listener?: ChildListener;
  private readonly child: ChildProcess;
  private readonly errorOutput = new ErrorOutput((text) => this.listener?.printed(text));
  private crash?: string;

  /** `module` is the bundle of child.ts. */
  constructor(module: string) {
    // The parent's own flags, such as a debugger's port, are not for the child. Standard input is for its watchdog.
    this.child = fork(module, { serialization: 'advanced', execArgv: [], stdio: ['pipe', 'ignore', 'pipe', 'ipc'] });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => this.errorOutput.hear(text));
    this.child.on('message', (message: FromChild) => {
      if (message.type === 'crashed') this.crash = message.message;
      else this.listener?.message(message);
    });
    this.child.on('error', (error) => (this.crash ??= error.message));
    this.child.on('close', (status, signal) => this.listener?.died(this.causeOfDeath(status, signal)));
  }

  get alive(): boolean {
    return this.child.connected;
  }

  send(message: ToChild): void {
    // Only a dead child fails to take a message, and `close` reports that with its cause.
    this.child.send(message, () => undefined);
  }

  /** The listener hears nothing more, not even what is already on its way. */
  kill(): void {
    this.listener = undefined;
    this.child.kill('SIGKILL');
  }

  private causeOfDeath(status: number | null, signal: NodeJS.Signals | null): string {
    if (OUT_OF_MEMORY.test(this.crash ?? this.errorOutput.dump)) return MEMORY_ADVICE;
    if (this.crash !== undefined) return `The simulator failed: ${this.crash}`;
    if (signal === 'SIGKILL') return 'The simulator was killed, perhaps because the machine ran short of memory.';
    return `The simulator stopped unexpectedly (${signal ?? `exit status ${status}`}).`;
  }
}
