import { LIMITS } from '../../model/limits';

const MOST_QUOTED = 40;

/** What is wrong with a topology file. `offset` is absent where no one place is to blame. */
export class Flaw extends Error {
  constructor(
    message: string,
    readonly offset?: number,
  ) {
    super(message);
  }
}

export function tooDeep(offset?: number): Flaw {
  return new Flaw(`The nesting is deeper than the limit of ${LIMITS.nesting}.`, offset);
}

/** Some of the file's own text, cut to fit in a message. */
export function quoted(text: string): string {
  return `"${text.slice(0, MOST_QUOTED).replace(/\s+/g, ' ')}${text.length > MOST_QUOTED ? '…' : ''}"`;
}

/** Counted from 1, in a text whose lines end in `\n`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
  return line;
}
