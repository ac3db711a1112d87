import { createToken, EmbeddedActionsParser, EOF, Lexer, type IToken, type TokenType } from 'chevrotain';
import { LIMITS } from '../../model/limits';
import { Flaw, quoted, tooDeep } from './flaw';

/** Any other character, so that the lexer never has to search for a way on. */
const Stray = createToken({ name: 'Stray', pattern: /[^]/ });

export function token(label: string, pattern: RegExp, ...categories: TokenType[]): TokenType {
  return createToken({ name: label, label, pattern, categories });
}

export function skipped(name: string, pattern: RegExp): TokenType {
  return createToken({ name, pattern, group: Lexer.SKIPPED });
}

const unexpected = (expected: string, found: IToken): string =>
  `Expected ${expected}, but ${found.tokenType === EOF ? 'the file ends' : `found ${quoted(found.image)}`}.`;

/** What the grammars of GML and DOT share. It stops at the first mistake. */
export class FileParser extends EmbeddedActionsParser {
  private readonly lexer: Lexer;
  private depth = 0;

  constructor(tokens: TokenType[]) {
    super([...tokens, Stray], {
      skipValidations: true,
      maxLookahead: 2,
      errorMessageProvider: {
        buildMismatchTokenMessage: ({ expected, actual }) => unexpected(expected.LABEL ?? expected.name, actual),
        buildNotAllInputParsedMessage: ({ firstRedundant }) => `${quoted(firstRedundant.image)} has no meaning here.`,
        buildNoViableAltMessage: ({ customUserDescription = 'more', actual }) =>
          unexpected(customUserDescription, actual[0]),
        buildEarlyExitMessage: ({ customUserDescription = 'more', actual }) =>
          unexpected(customUserDescription, actual[0]),
      },
    });
    this.lexer = new Lexer([...tokens, Stray], {
      positionTracking: 'onlyOffset',
      safeMode: true,
      skipValidations: true,
    });
  }

  protected parseText<Result>(text: string, rule: () => Result): Result {
    this.input = this.lexer.tokenize(text).tokens;
    this.depth = 0;
    try {
      const result = rule();
      const error = this.errors.at(0);
      if (error === undefined) return result;
      throw new Flaw(error.message, error.token.tokenType === EOF ? text.trimEnd().length : error.token.startOffset);
    } finally {
      this.input = [];
    }
  }

  /** Parses what a bracket holds. */
  protected inside<Result>(bracket: IToken, parse: () => Result): Result {
    this.ACTION(() => {
      if (++this.depth > LIMITS.nesting) throw tooDeep(bracket.startOffset);
    });
    const result = parse();
    this.ACTION(() => this.depth--);
    return result;
  }
}
