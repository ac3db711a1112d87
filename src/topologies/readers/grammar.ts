import {
  createToken,
  createTokenInstance,
  EmbeddedActionsParser,
  EOF,
  Lexer,
  type IToken,
  type TokenType,
} from 'chevrotain';
import { LIMITS } from '../../model/limits';
import { Flaw, quoted, tooDeep } from './flaw';

/** Where the lexer gives up. */
const Stray = createToken({ name: 'Stray', pattern: Lexer.NA });

export function token(label: string, pattern: RegExp, ...categories: TokenType[]): TokenType {
  return createToken({ name: label, label, pattern, categories });
}

export function skipped(name: string, pattern: RegExp): TokenType {
  return createToken({ name, pattern, group: Lexer.SKIPPED });
}

/** The lexer counts how deep they nest, so that it need not get to the end of a file to refuse it. */
export function brackets(open: [label: string, character: string], close: typeof open): [TokenType, TokenType] {
  /** By the tokens of a file so far. */
  const depths = new WeakMap<IToken[], number>();
  const bracket = ([label, character]: typeof open, change: number): TokenType =>
    createToken({
      name: label,
      label,
      line_breaks: false,
      start_chars_hint: [character],
      pattern(text, offset, tokens) {
        if (text[offset] !== character) return null;
        const depth = (depths.get(tokens) ?? 0) + change;
        if (depth > LIMITS.nesting) throw tooDeep(offset);
        depths.set(tokens, depth);
        return [character];
      },
    });
  return [bracket(open, 1), bracket(close, -1)];
}

const unexpected = (expected: string, found: IToken): string =>
  `Expected ${expected}, but ${found.tokenType === EOF ? 'the file ends' : `found ${quoted(found.image)}`}.`;

/** What the grammars of GML and DOT share. It stops at the first mistake. */
export class FileParser extends EmbeddedActionsParser {
  private readonly lexer: Lexer;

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
    this.lexer = new Lexer(tokens, { positionTracking: 'onlyOffset', recoveryEnabled: false, skipValidations: true });
  }

  protected parseText<Result>(text: string, rule: () => Result): Result {
    const { tokens, errors } = this.lexer.tokenize(text);
    for (const { offset } of errors) tokens.push(createTokenInstance(Stray, text[offset], offset, -1, -1, -1, -1, -1));
    this.input = tokens;
    try {
      const result = rule();
      const error = this.errors.at(0);
      if (error === undefined) return result;
      throw new Flaw(error.message, error.token.tokenType === EOF ? text.trimEnd().length : error.token.startOffset);
    } finally {
      this.input = [];
    }
  }
}
