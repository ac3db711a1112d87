import { createTokenInstance, Lexer, type IToken } from 'chevrotain';
import { LIMITS } from '../../model/limits';
import { CloseCurly, CloseRound, CloseSquare, End, Newline, OpenCurly, OpenRound, OpenSquare, TOKENS } from './tokens';

const lexer = new Lexer(TOKENS, { positionTracking: 'onlyOffset', safeMode: true, skipValidations: true });

export interface Lexed {
  /** Without the line ends inside brackets, and with an empty `End` before each `}` and at the end. */
  tokens: IToken[];
  /** The first bracket that opens past the limit of nesting. */
  tooDeep?: IToken;
}

export function lex(text: string): Lexed {
  const tokens: IToken[] = [];
  /** For each open bracket, the line ends seen directly inside it. They go only once it is known to close. */
  let open: number[][] = [];
  const joined = new Set<number>();
  for (const token of lexer.tokenize(text).tokens) {
    switch (token.tokenType) {
      case OpenRound:
      case OpenSquare:
        if (open.push([]) > LIMITS.nesting) return { tokens: [], tooDeep: token };
        break;
      case CloseRound:
      case CloseSquare:
        for (const index of open.pop() ?? []) joined.add(index);
        break;
      case Newline:
        open.at(-1)?.push(tokens.length);
        break;
      case CloseCurly:
        tokens.push(emptyEnd(token.startOffset));
        open = [];
        break;
      case OpenCurly:
        open = [];
    }
    tokens.push(token);
  }
  tokens.push(emptyEnd(text.length));
  return { tokens: joined.size === 0 ? tokens : tokens.filter((_, index) => !joined.has(index)) };
}

function emptyEnd(offset: number): IToken {
  return createTokenInstance(End, '', offset, -1, -1, -1, -1, -1);
}
