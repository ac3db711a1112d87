import type { IToken } from 'chevrotain';
import * as T from '../language/syntax/tokens';
import { LIMITS } from '../model/limits';

const OPENERS = [T.OpenRound, T.OpenSquare, T.OpenCurly];
const CLOSERS = [T.CloseRound, T.CloseSquare, T.CloseCurly];

/** The brackets that are open, each with the depth of the lines inside it. */
export class Nesting {
  private readonly open: { isCurly: boolean; inside: number }[] = [];

  /** Takes the lines in order. However many brackets one line opens, they indent by one step. */
  depthOf(tokens: IToken[]): number {
    const closesFirst = CLOSERS.includes(tokens[0]?.tokenType);
    if (tokens[0]?.tokenType === T.CloseCurly) this.dropUnclosed();
    const depth = Math.max(0, (this.open.at(-1)?.inside ?? 0) - Number(closesFirst));
    for (const { tokenType } of tokens) {
      const isCurly = tokenType === T.OpenCurly || tokenType === T.CloseCurly;
      if (isCurly) this.dropUnclosed();
      if (OPENERS.includes(tokenType)) this.open.push({ isCurly, inside: Math.min(depth + 1, LIMITS.nesting) });
      else if (CLOSERS.includes(tokenType) && this.open.at(-1)?.isCurly === isCurly) this.open.pop();
    }
    return depth;
  }

  /** As in the lexer, a brace ends the brackets that were left open. */
  dropUnclosed(): void {
    while (this.open.at(-1)?.isCurly === false) this.open.pop();
  }
}
