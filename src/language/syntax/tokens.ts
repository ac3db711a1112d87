import { createToken, Lexer, type IToken, type TokenType } from 'chevrotain';
import type { Span } from '../../model/source';

function token(name: string, pattern: RegExp, label?: string): TokenType {
  return createToken({ name, pattern, label });
}

// Slides and word processors bring their own spaces, dashes, quotes and signs, and people paste from them.
const Space = createToken({
  name: 'Space',
  pattern: /[ \t\f\v\u00a0\u2000-\u200b\u202f\u3000\ufeff]+/,
  group: Lexer.SKIPPED,
});
const Comment = createToken({ name: 'Comment', pattern: /(?:#|\/\/)[^\r\n]*/, group: 'comments' });

/** Ends a statement. */
export const End = createToken({ name: 'End', pattern: Lexer.NA, label: 'the end of the statement' });
export const Newline = createToken({ name: 'Newline', pattern: /\r\n?|\n/, categories: End });
const Semicolon = createToken({ name: 'Semicolon', pattern: /;/, categories: End });

/** Keywords are names too: they depend on their place, and a misspelt one gets a suggestion. */
export const Name = token(
  'Name',
  /[A-Za-z_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f][\w\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f]*/,
  'a name',
);
/** Its groups of digits are counted, since millions of them would overflow the pattern's stack. */
export const Numeral = token(
  'Numeral',
  /(?:\d+(?:_\d+){0,99}(?:\.\d+(?:_\d+){0,99})?|\.\d+)(?:[eE][+-]?\d+)?(?: ?%)?/,
  'a number',
);
export const Text = token('Text', /["“„][^"“”\r\n]*["“”]/, 'a name in double quotes');

export const Link = token('Link', /--/, '`--`');
export const Arc = token('Arc', /->/, '`->`');
export const Plus = token('Plus', /\+/);
export const Minus = token('Minus', /[-−–‑]/);
export const Times = token('Times', /[*×·]/);
export const Slash = token('Slash', /\//);
export const Caret = token('Caret', /\^/);
export const Comparison = createToken({
  name: 'Comparison',
  pattern: Lexer.NA,
  label: 'a comparison such as `=` or `<=`',
});
const Inequality = createToken({ name: 'Inequality', pattern: /[!<>]=|[<>≤≥≠]/, categories: Comparison });
export const Equals = createToken({ name: 'Equals', pattern: /==?/, categories: Comparison, label: '`=`' });
export const Dots = token('Dots', /\.\./);
export const Dot = token('Dot', /\./);
export const Comma = token('Comma', /,/);
export const Colon = token('Colon', /:/, '`:`');
export const OpenRound = token('OpenRound', /\(/, '`(`');
export const CloseRound = token('CloseRound', /\)/, '`)`');
export const OpenSquare = token('OpenSquare', /\[/, '`[`');
export const CloseSquare = token('CloseSquare', /]/, '`]`');
export const OpenCurly = token('OpenCurly', /\{/, '`{`');
export const CloseCurly = token('CloseCurly', /}/, '`}`');
/** Any other character. The parser reports it, so a line of them is one error. */
export const Stray = token('Stray', /[\ud800-\udbff][\udc00-\udfff]|[^\r\n]/);

/** The lexer tries them in this order: the commonest first, and each before any that matches its beginning. */
export const TOKENS = [
  Space,
  Name,
  Newline,
  Dots,
  Numeral,
  OpenRound,
  CloseRound,
  Comma,
  Comment,
  Link,
  Arc,
  Inequality,
  Equals,
  Times,
  OpenCurly,
  CloseCurly,
  Text,
  Plus,
  Minus,
  Slash,
  Caret,
  Dot,
  Colon,
  OpenSquare,
  CloseSquare,
  Semicolon,
  End,
  Comparison,
  Stray,
];

export function spanOf({ startOffset, image }: IToken): Span {
  return { start: startOffset, end: startOffset + image.length };
}
