import type { Message } from '../model/process';
import { AlgorithmError } from './algorithm-error';

/** Counts messages. */
export class Traffic {
  delivered = 0;
  /** Lost, cut off, or sent to the dead. */
  dropped = 0;
  words = 0;
  private readonly byKind: Float64Array;

  constructor(
    private readonly kinds: readonly string[],
    private readonly countsWords: boolean,
  ) {
    this.byKind = new Float64Array(kinds.length);
  }

  get sent(): number {
    return this.byKind.reduce((sum, count) => sum + count, 0);
  }

  get inFlight(): number {
    return this.sent - this.delivered - this.dropped;
  }

  countSent(message: Message): void {
    const { kinds } = this;
    let index = 0;
    while (kinds[index] !== message.kind) if (++index >= kinds.length) throw this.undeclared(message);
    this.byKind[index]++;
    // The kind is no value, but even a bare signal costs a word.
    if (this.countsWords) this.words += Math.max(1, valuesIn(message) - 1);
  }

  sentByKind(): Record<string, number> {
    return Object.fromEntries(this.kinds.map((kind, index) => [kind, this.byKind[index]]));
  }

  private undeclared({ kind }: Message): AlgorithmError {
    return new AlgorithmError(
      `A message of kind ${kind} is sent, but the algorithm declares only ${this.kinds.join(', ')}.`,
    );
  }
}

function valuesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  let count = 0;
  for (const part of Array.isArray(value) ? value : Object.values(value)) count += valuesIn(part);
  return count;
}
