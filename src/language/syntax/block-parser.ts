import { EOF, isRecognitionException, type IToken } from 'chevrotain';
import { LIMITS } from '../../model/limits';
import type { Diagnostic } from '../../model/source';
import { insertion } from '../fixes';
import { isKeyword, normalise, SCENARIO } from '../vocabulary';
import { explain } from './syntax-errors';
import { cure, endsRest } from './syntax-fixes';
import * as T from './tokens';
import { ValueParser } from './value-parser';

const MOST_AHEAD = 1000;

/** Sequences of statements. After an error it skips to the end of that statement, and goes on. */
export class BlockParser extends ValueParser {
  protected diagnostics: Diagnostic[] = [];

  /** A missing `}` ends the block at the next scenario, which then still gets checked. */
  protected braces(entry: () => void): void {
    this.OPTION({ GATE: () => this.sees(T.OpenCurly, 2), DEF: () => this.CONSUME(T.Newline) });
    const open = this.CONSUME(T.OpenCurly);
    this.entries(() => this.sees(T.CloseCurly) || this.atWord(SCENARIO), entry);
    if (this.OPTION1(() => this.CONSUME(T.CloseCurly)) === undefined) {
      const isMidLine = this.sees(EOF) && !this.sees(T.Newline, -1);
      const fix = insertion('Add }', this.LA(this.sees(EOF) ? 0 : 1).startOffset, isMidLine ? '\n}' : '}\n');
      this.diagnostics.push({ severity: 'error', message: 'This `{` is never closed.', span: T.spanOf(open), fix });
    }
  }

  /** Chevrotain's own recovery guesses tokens in or out. Here a statement is the unit that stands or falls. */
  protected entries(atEnd: () => boolean, entry: () => void): void {
    if (this.RECORDING_PHASE) return entry();
    while (!this.sees(EOF) && !atEnd() && this.diagnostics.length < LIMITS.diagnostics) {
      const first = this.LA(1);
      try {
        if (this.sees(T.End)) this.SKIP_TOKEN();
        else entry();
      } catch (error) {
        if (!(error instanceof Error && isRecognitionException(error))) throw error;
        const diagnostic = explain(error.message, first, this.LA(0), this.LA(1));
        diagnostic.fix ??= cure(error.message, ...this.tokensAround(first));
        this.diagnostics.push(diagnostic);
        if (this.LA(1) === first && this.sees(T.CloseCurly)) this.SKIP_TOKEN();
        // A statement that lacks only its line break is still read, or the scenario would be blamed for lacking it.
        const beginsAnother =
          error.message === T.End.LABEL && isKeyword(normalise(this.LA(1).image)) && !this.sees(T.End, 2);
        if (!beginsAnother) this.skipStatement();
      }
    }
  }

  /** Those of the statement that have been read, and those that have not. */
  private tokensAround(first: IToken): [IToken[], IToken[]] {
    const [before, rest]: IToken[][] = [[], []];
    for (let back = 0; this.LA(back + 1) !== first; back--) before.push(this.LA(back));
    while (!endsRest(this.LA(rest.length + 1), rest.at(-1)) && rest.length < MOST_AHEAD)
      rest.push(this.LA(rest.length + 1));
    return [before.reverse(), rest];
  }

  protected skipStatement(): void {
    for (let depth = 0; !this.sees(EOF) && (depth > 0 || !this.sees(T.End)); this.SKIP_TOKEN()) {
      if (this.sees(T.OpenCurly)) depth++;
      else if (this.sees(T.CloseCurly)) depth--;
    }
  }
}
