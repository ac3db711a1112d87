import { LIMITS } from '../../model/limits';
import type { Diagnostic, Fix, Span } from '../../model/source';
import { addition, insertion, removal } from '../fixes';
import type { Surroundings } from '../surroundings';
import type { StatementNode } from '../syntax/tree';
import { normalise, SCENARIO, STATEMENTS, type Keyword } from '../vocabulary';
import type { Gathered } from './gather';
import { Refusal, refusal } from './refusal';
import { Scope } from './scope';

/** Checks the statements of one scenario one by one, so that a mistake in one hides no other and causes no other. */
export class Checker {
  readonly scope: Scope;
  readonly diagnostics: Diagnostic[] = [];
  /** Whether a statement was wrong. Its diagnostic may be the parser's. */
  refused = false;

  constructor(
    private readonly statements: Gathered,
    private readonly headSpan: Span,
    { source, allowance }: Surroundings,
  ) {
    this.scope = new Scope(statements.variables, source, allowance);
  }

  /** Nothing where the check refuses. */
  attempt<Result>(check: () => Result): Result | undefined {
    try {
      if (this.refused && this.diagnostics.length >= LIMITS.diagnostics) return undefined;
      return check();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.diagnostic !== undefined) this.diagnostics.push(error.diagnostic);
      this.refused = true;
      return undefined;
    }
  }

  /** Nothing where the statement is wrong, and `omitted` where there is none. */
  optional<Result>(
    keyword: Keyword,
    check: (statement: StatementNode) => Result,
    omitted?: Result,
  ): Result | undefined {
    const statement = this.statements.settings.get(keyword);
    return statement === undefined ? omitted : this.attempt(() => check(statement));
  }

  required<Result>(
    keyword: Keyword,
    check: (statement: StatementNode) => Result,
    example: string = STATEMENTS[keyword].example,
  ): Result | undefined {
    if (this.has(keyword)) return this.optional(keyword, check);
    return this.attempt(() => {
      throw refusal(this.headSpan, `The scenario has no \`${keyword}\`. For example: ${example}`, this.adding(example));
    });
  }

  /** The results of those statements of these keywords that are right. */
  each<Result>(keywords: readonly Keyword[], check: (statement: StatementNode) => Result): Result[] {
    const { additions, named } = this.statements;
    return [...additions, ...named.values()]
      .filter(({ keyword }) => keywords.some((wanted) => wanted === keyword))
      .map((statement) => this.attempt(() => check(statement)))
      .filter((result) => result !== undefined);
  }

  /** The fix that gives the scenario one more statement. */
  adding(statement: string): Fix {
    const { source } = this.scope;
    const { start, end } = this.headSpan;
    if (start === end)
      return insertion(`Add ${statement}`, source.length, `${/[^\r\n]$/.test(source) ? '\n' : ''}${statement}\n`);
    if (!normalise(source.slice(start, end)).startsWith(SCENARIO)) return addition(statement, this.headSpan);
    const inside = source.indexOf('{', end) + 1;
    const isOneLine = /^[ \t]*[^\s#/]/.test(source.slice(inside, inside + 80));
    return insertion(`Add ${statement}`, inside, isOneLine ? ` ${statement};` : `\n  ${statement}`);
  }

  /** The fix that takes a statement away. Nothing for one value of a `vary`. */
  removing(keyword: Keyword): Fix | undefined {
    const statement = this.statements.settings.get(keyword);
    return statement?.span.start === statement?.keywordSpan.start
      ? removal(`Remove ${keyword}`, this.spanOf(keyword))
      : undefined;
  }

  has(keyword: Keyword): boolean {
    return this.statements.settings.has(keyword);
  }

  spanOf(keyword: Keyword): Span {
    return this.statements.settings.get(keyword)?.span ?? this.headSpan;
  }

  report(diagnostics: Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.diagnostics.push(diagnostic);
    if (diagnostics.some(({ severity }) => severity === 'error')) this.refused = true;
  }
}
