import { LIMITS } from '../../model/limits';
import type { Diagnostic } from '../../model/source';
import { formatNumber } from '../../model/wording';
import type { BlockNode, StatementNode } from '../syntax/tree';

/** Adds up the text that the checks would go through, so that too much is refused before any of it is checked. */
export class Bulk {
  private points = 0;
  private characters = 0;
  private readonly ofDefaults: number;

  constructor(defaults: StatementNode[]) {
    this.ofDefaults = charactersOf(defaults);
  }

  /** The error, if this scenario takes the file past a limit. */
  add({ headSpan: span, statements }: BlockNode, points: number): Diagnostic | undefined {
    this.points += points;
    this.characters += points * (this.ofDefaults + charactersOf(statements));
    const past = (what: string, limit: number): Diagnostic => ({
      severity: 'error',
      message: `${what} than the limit of ${formatNumber(limit)}. Split the file.`,
      span,
    });
    if (this.points > LIMITS.pointsInFile)
      return past('With this scenario the file has more points', LIMITS.pointsInFile);
    if (this.characters <= LIMITS.writtenOut) return undefined;
    return past('With its defaults and points written out, the file has more characters', LIMITS.writtenOut);
  }
}

/** A drawn graph is checked only once, and a point has just one of the values of a `vary`. */
function charactersOf(statements: StatementNode[]): number {
  return statements.reduce((sum, { body, span, keywordSpan }) => {
    const isSeenOnce = body.form === 'variation' || (body.form === 'use' && body.value.type === 'graph');
    return sum + (isSeenOnce ? keywordSpan : span).end - keywordSpan.start;
  }, 0);
}
