import type { Message } from '../model/process';
import { AlgorithmError } from './algorithm-error';

/** Counts messages. */
export class Traffic {
  delivered = 0;
  /** Lost, cut off, or sent to the dead. */
  dropped = 0;
  /** Null where they are not counted. */
  words: number | null;
  private readonly byKind: number[];

  constructor(
    private readonly kinds: readonly string[],
    countsWords: boolean,
  ) {
    this.words = countsWords ? 0 : null;
    this.byKind = kinds.map(() => 0);
  }

  get sent(): number {
    return this.byKind.reduce((sum, count) => sum + count, 0);
  }

  get inFlight(): number {
    return this.sent - this.delivered - this.dropped;
  }

  /** Its place among the declared kinds. */
  kindOf(message: Message): number {
    const { kinds } = this;
    let index = 0;
    while (kinds[index] !== message.kind) if (++index >= kinds.length) throw this.undeclared(message);
    return index;
  }

  countSent(kind: number, message: Message): void {
    this.byKind[kind]++;
    if (this.words !== null) this.words += wordsIn(message);
  }

  sentByKind(): Record<string, number> {
    const counts: Record<string, number> = {};
    for (let index = 0; index < this.kinds.length; index++) counts[this.kinds[index]] = this.byKind[index];
    return counts;
  }

  private undeclared({ kind }: Message): AlgorithmError {
    return new AlgorithmError(
      `A message of kind ${kind} is sent, but the algorithm declares only ${this.kinds.join(', ')}.`,
    );
  }
}

/** The kind is no value, but even a bare signal costs a word. */
export function wordsIn(message: Message): number {
  return Math.max(1, valuesIn(message) - 1);
}

function valuesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  let count = 0;
  for (const part of Array.isArray(value) ? value : Object.values(value)) count += valuesIn(part);
  return count;
}
