import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';
import { ErrorOutput, OUT_OF_MEMORY } from '../../jobs/error-output';
import { formatNumber } from '../../model/wording';
import type { Mark } from '../marks';
import { pastTimeLimit } from '../runner';
import type { Reply, Tasks } from './tasks';

const MOST_PRINTED = 4000;
/** A process that a submission has started may hold its pipes open for ever. */
const LAST_WORDS_MS = 200;

export interface Allowance {
  /** In seconds, for each task. */
  timeLimit: number;
  /** In megabytes. */
  memoryLimit: number;
}

export type Mishap = Pick<Mark, 'status' | 'reasons'>;
type Answer<Value> = { value: Value } | { mishap: Mishap };

/** A process for one submission. Whatever becomes of it, each task gets an answer. */
export class Booth {
  isAlive = true;
  private readonly child: ChildProcess;
  private readonly output = new ErrorOutput((text) => this.keep(text));
  private readonly death: Promise<{ mishap: Mishap }>;
  private readonly ready: Promise<unknown>;
  private printed = '';

  constructor(
    private readonly allowance: Allowance,
    signal: AbortSignal,
  ) {
    const words = ['booth', String(process.pid), String(allowance.memoryLimit * 2 ** 20)];
    this.child = fork(process.argv[1], words, {
      // Or V8 would let garbage pile up past the limit.
      execArgv: [`--max-old-space-size=${allowance.memoryLimit}`],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      signal,
      killSignal: 'SIGKILL',
    });
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => this.keep(text));
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => this.output.hear(text));
    this.death = this.obituary();
    this.ready = this.nextReply();
  }

  /** It rejects if the grading is cancelled, or no process can be started. */
  async ask<Task extends keyof Tasks>(
    task: Task,
    given: Parameters<Tasks[Task]>[0],
  ): Promise<Answer<Awaited<ReturnType<Tasks[Task]>>> & { seconds: number }> {
    const { timeLimit } = this.allowance;
    await this.ready;
    const began = performance.now();
    // Only a dead child fails to take a message, and its death is the answer.
    this.child.send({ task, given }, () => undefined);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<'late'>((resolve) => (timer = setTimeout(resolve, 1000 * timeLimit, 'late')));
    const reply = await Promise.race([this.nextReply(), late]).finally(() => clearTimeout(timer));
    const seconds = (performance.now() - began) / 1000;
    if (reply === 'late') {
      await this.close();
      return { mishap: { status: 'incomplete', reasons: [pastTimeLimit(timeLimit)] }, seconds };
    }
    // What it printed comes by other pipes.
    await nextTurn();
    if ('problem' in reply) return { mishap: { status: 'error', reasons: [reply.problem] }, seconds };
    return { ...(reply as Answer<never>), seconds };
  }

  /** The beginning of what it has printed since this was last called. */
  takePrinted(): string {
    const { printed } = this;
    this.printed = '';
    return printed.length > MOST_PRINTED ? `${printed.slice(0, MOST_PRINTED)}…` : printed;
  }

  async close(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.death;
  }

  private nextReply(): Promise<Reply | { mishap: Mishap }> {
    return Promise.race([new Promise<Reply>((resolve) => this.child.once('message', resolve)), this.death]);
  }

  private keep(text: string): void {
    if (this.printed.length <= MOST_PRINTED) this.printed += text;
  }

  private async obituary(): Promise<{ mishap: Mishap }> {
    const { child } = this;
    const closed = new Promise((resolve) => child.once('close', resolve));
    const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals | null];
    this.isAlive = false;
    await Promise.race([closed, wait(LAST_WORDS_MS, undefined, { ref: false })]);
    child.stdout?.destroy();
    child.stderr?.destroy();
    const reason = OUT_OF_MEMORY.test(this.output.dump)
      ? `It ran out of memory. The limit is ${formatNumber(this.allowance.memoryLimit)} MB.`
      : signal === null
        ? `It ended the process with status ${status}, by \`process.exit\` or an exception outside its handlers.`
        : `Its process was ended by ${signal}.`;
    return { mishap: { status: 'error', reasons: [reason] } };
  }
}
