import type { Election } from '../../model/election';
import { wordsIn } from '../traffic';
import type { LocalSteps } from './local-steps';
import { Numbering } from './numbering';
import type { Move } from './system';

/** The counts that are wanted besides `messages`. Each one more makes for more distinct endings. */
export interface Counted {
  kinds: string[];
  delivered: boolean;
}

const [MESSAGES, DELIVERED, WORDS, KINDS] = [0, 1, 2, 3];

/** What moves add to the counts of a run, as numbers. */
export class Costs {
  private readonly numbering = new Numbering<number[]>();

  constructor(
    private readonly election: Election,
    private readonly steps: LocalSteps,
    private readonly counted: Counted,
  ) {}

  get nothing(): number[] {
    return new Array<number>(KINDS + this.counted.kinds.length).fill(0);
  }

  at(number: number): number[] {
    return this.numbering.entries[number];
  }

  messages(number: number): number {
    return this.at(number)[MESSAGES];
  }

  of(move: Move): number {
    // The effect of a detection is shared by all searches, and must not remember a number of this one.
    return move.type === 'detect' ? this.work(move) : (move.effect.cost ??= this.work(move));
  }

  name(counts: number[]): {
    messages: number;
    delivered: number;
    words: number | null;
    byKind: Record<string, number>;
  } {
    return {
      messages: counts[MESSAGES],
      delivered: this.counted.delivered ? counts[DELIVERED] : NaN,
      words: this.election.countsWords ? counts[WORDS] : null,
      byKind: Object.fromEntries(this.counted.kinds.map((kind, index) => [kind, counts[KINDS + index]])),
    };
  }

  private work({ type, effect: { sends } }: Move): number {
    const { kinds, delivered } = this.counted;
    const words = this.election.countsWords
      ? sends.reduce((sum, { message }) => sum + wordsIn(this.steps.messages.entries[message]), 0)
      : 0;
    const counts = [
      sends.length,
      Number(delivered && type === 'deliver'),
      words,
      ...kinds.map((kind) => sends.filter((send) => send.kind === kind).length),
    ];
    return this.numbering.numberOf(counts.join(), () => counts);
  }
}

export function addCounts(one: number[], other: number[]): number[] {
  return one.map((count, index) => count + other[index]);
}
