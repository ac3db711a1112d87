import { EOF, isRecognitionException } from 'chevrotain';
import type { Diagnostic } from '../../model/source';
import { SCENARIO } from '../vocabulary';
import { explain } from './syntax-errors';
import * as T from './tokens';
import { ValueParser } from './value-parser';

/** Sequences of statements. After an error it skips to the end of that statement, and goes on. */
export class BlockParser extends ValueParser {
  protected diagnostics: Diagnostic[] = [];

  /** A missing `}` ends the block at the next scenario, which then still gets checked. */
  protected braces(entry: () => void): void {
    this.OPTION({ GATE: () => this.sees(T.OpenCurly, 2), DEF: () => this.CONSUME(T.Newline) });
    const open = this.CONSUME(T.OpenCurly);
    this.entries(() => this.sees(T.CloseCurly) || this.atWord(SCENARIO), entry);
    if (this.OPTION1(() => this.CONSUME(T.CloseCurly)) === undefined) {
      this.diagnostics.push({ severity: 'error', message: 'This `{` is never closed.', span: T.spanOf(open) });
    }
  }

  /** Chevrotain's own recovery guesses tokens in or out. Here a statement is the unit that stands or falls. */
  protected entries(atEnd: () => boolean, entry: () => void): void {
    if (this.RECORDING_PHASE) return entry();
    while (!this.sees(EOF) && !atEnd()) {
      const first = this.LA(1);
      try {
        if (this.sees(T.End)) this.SKIP_TOKEN();
        else entry();
      } catch (error) {
        if (!(error instanceof Error && isRecognitionException(error))) throw error;
        this.diagnostics.push(explain(error.message, first, this.LA(0), this.LA(1)));
        if (this.LA(1) === first && this.sees(T.CloseCurly)) this.SKIP_TOKEN();
        this.skipStatement();
      }
    }
  }

  protected skipStatement(): void {
    for (let depth = 0; !this.sees(EOF) && (depth > 0 || !this.sees(T.End)); this.SKIP_TOKEN()) {
      if (this.sees(T.OpenCurly)) depth++;
      else if (this.sees(T.CloseCurly)) depth--;
    }
  }
}
