import { createToken, Lexer, type TokenType } from 'chevrotain';
import { brackets, skipped, token } from './grammar';

export const Id = token('a name', Lexer.NA);
const Word = token('a word', /[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/, Id);
/** With any letters that cling to it, which Graphviz would split off into a name of their own. */
export const Numeral = token('a number', /-?(?:\.\d+|\d+(?:\.\d*)?)[A-Za-z_]?/, Id);
export const Text = createToken({
  name: 'a string',
  label: 'a string',
  pattern: matchText,
  line_breaks: true,
  start_chars_hint: ['"'],
  categories: Id,
});
export const Html = createToken({
  name: 'Html',
  pattern: matchHtml,
  line_breaks: true,
  start_chars_hint: ['<'],
  categories: Id,
});
/** The rest of the file after a string or a comment that never ends, so that its end is looked for only once. */
const Unclosed = token('Unclosed', /(?:["<]|\/\*)[^]*/);

function keyword(label: string, pattern: RegExp): TokenType {
  return createToken({ name: label, label, pattern, longer_alt: Word });
}

export const Strict = keyword('`strict`', /strict/i);
export const Graph = keyword('`graph`', /graph/i);
export const Digraph = keyword('`digraph`', /digraph/i);
export const Subgraph = keyword('`subgraph`', /subgraph/i);
export const Node = keyword('`node`', /node/i);
export const Edge = keyword('`edge`', /edge/i);

export const Joint = token('`--` or `->`', /--|->/);
export const [OpenCurly, CloseCurly] = brackets(['`{`', '{'], ['a statement or `}`', '}']);
export const OpenSquare = token('`[`', /\[/);
export const CloseSquare = token('an attribute or `]`', /]/);
export const Equals = token('`=`', /=/);
export const Colon = token('`:`', /:/);
export const Plus = token('`+`', /\+/);
export const Separator = token('`;` or `,`', Lexer.NA);
export const Comma = token('`,`', /,/, Separator);
export const Semicolon = token('`;`', /;/, Separator);

export const TOKENS = [
  skipped('Space', /\s+/),
  skipped('Comment', /(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//),
  ...[Strict, Graph, Digraph, Subgraph, Node, Edge],
  ...[Id, Word, Joint, Numeral, Text, Html, Unclosed],
  ...[OpenCurly, CloseCurly, OpenSquare, CloseSquare, Equals, Colon, Plus, Separator, Comma, Semicolon],
];

/** A regular expression would overflow its stack on millions of backslashes. */
function matchText(text: string, start: number): [string] | null {
  if (text[start] !== '"') return null;
  for (let end = start + 1; end < text.length; end += text[end] === '\\' ? 2 : 1)
    if (text[end] === '"') return [text.slice(start, end + 1)];
  return null;
}

/** Angle brackets nest, which no regular expression can follow. */
function matchHtml(text: string, start: number): [string] | null {
  if (text[start] !== '<') return null;
  for (let end = start, depth = 0; end < text.length; end++) {
    if (text[end] === '<') depth++;
    else if (text[end] === '>' && --depth === 0) return [text.slice(start, end + 1)];
  }
  return null;
}
