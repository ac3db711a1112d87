import { tokenMatcher, type IToken } from 'chevrotain';
import type { Fix } from '../../model/source';
import { insertion, removal } from '../fixes';
import { isKeyword, normalise, SCENARIO } from '../vocabulary';
import * as T from './tokens';

const QUOTES = `"“”„'‘’\``;

/** The obvious cure, if any, where `expected` should have followed the tokens `before`. `rest` ends with the statement. */
export function cure(expected: string, before: IToken[], rest: IToken[]): Fix | undefined {
  const [first, previous, found] = [before.at(0), before.at(-1), rest.at(0)];
  if (found?.tokenType === T.CloseCurly) return removal('Remove the }', T.spanOf(found));
  if (first === undefined || previous === undefined) return undefined;
  const keyword = normalise(first.image);
  const { end } = T.spanOf(previous);
  if (found === undefined) {
    const closers = missingClosers(before);
    return closers !== '' && expected.startsWith('`') ? insertion(`Add ${closers}`, end, closers) : undefined;
  }

  const span = T.spanOf(found);
  if (QUOTES.includes(found.image)) {
    const close = rest.slice(1).find(({ image }) => QUOTES.includes(image));
    if (close)
      return {
        title: 'Use double quotes',
        text: `"${textOf(rest.slice(0, rest.indexOf(close) + 1)).slice(1, -1)}"`,
        span: { start: span.start, end: close.startOffset + 1 },
      };
    const last = rest.findLast(({ tokenType }) => tokenType !== T.CloseRound && tokenType !== T.OpenCurly) ?? found;
    return found.image === '"' ? insertion('Close the quote', T.spanOf(last).end, '"') : undefined;
  }
  if (keyword === SCENARIO && before.length === 1 && found.tokenType !== T.OpenCurly) {
    const words = rest.filter(({ tokenType }) => tokenType !== T.OpenCurly);
    return {
      title: 'Put the name in quotes',
      text: `"${textOf(words)}"`,
      span: { start: span.start, end: T.spanOf(words[words.length - 1]).end },
    };
  }
  if (before.length === 1 && (found.tokenType === T.Colon || found.tokenType === T.Equals)) {
    return {
      title: `Remove the ${found.image}`,
      text: ' ',
      span: { start: end, end: rest[1]?.startOffset ?? span.end },
    };
  }
  if (before.length === 2 && (keyword === 'let' || keyword === 'vary')) {
    const text = keyword === 'let' ? '=' : 'in';
    const isMistaken = found.tokenType === T.Colon || found.tokenType === T.Equals || normalise(found.image) === 'in';
    return {
      title: `Write ${text}`,
      text: ` ${text} `,
      span: { start: end, end: isMistaken ? (rest[1]?.startOffset ?? span.end) : span.start },
    };
  }
  if (found.tokenType === T.Name && isKeyword(normalise(found.image)) && expected === T.End.LABEL) {
    return { title: 'Put it on its own line', text: '\n', span: { start: end, end: span.start } };
  }
  if (found.tokenType !== T.Numeral) return undefined;
  if (previous.tokenType === T.Name && ['topology', 'delay'].includes(keyword) && expected === T.End.LABEL) {
    const numbers = rest.filter(({ tokenType }) => tokenType !== T.Comma);
    if (numbers.some(({ tokenType }) => tokenType !== T.Numeral)) return undefined;
    const text = `(${numbers.map(({ image }) => image).join(', ')})`;
    return {
      title: 'Put the arguments in brackets',
      text,
      span: { start: end, end: T.spanOf(rest[rest.length - 1]).end },
    };
  }
  const isList = expected.startsWith('`,`') || ['ids', 'initiators', 'crash', 'detectors', 'vary'].includes(keyword);
  if (previous.tokenType !== T.Numeral || !isList) return undefined;
  const other = rest.findIndex(({ tokenType }) => tokenType !== T.Numeral);
  const numbers = other < 0 ? rest : rest.slice(0, other);
  const text = numbers.map(({ image }) => `, ${image}`).join('');
  return {
    title: 'Separate the numbers with commas',
    text,
    span: { start: end, end: T.spanOf(numbers[numbers.length - 1]).end },
  };
}

/** Whether the rest of a statement has been read. A `{` that opens a block is the last token that is worth a look. */
export function endsRest(token: IToken, previous: IToken | undefined): boolean {
  return tokenMatcher(token, T.End) || Number.isNaN(token.startOffset) || previous?.tokenType === T.OpenCurly;
}

function missingClosers(tokens: IToken[]): string {
  const closers: string[] = [];
  for (const { tokenType } of tokens) {
    if (tokenType === T.OpenRound || tokenType === T.OpenSquare) closers.unshift(tokenType === T.OpenRound ? ')' : ']');
    else if (tokenType === T.CloseRound || tokenType === T.CloseSquare) closers.shift();
  }
  return closers.join('');
}

/** With spaces where there were any. */
function textOf(tokens: IToken[]): string {
  return tokens
    .map(({ image, startOffset }, index) =>
      index > 0 && startOffset > T.spanOf(tokens[index - 1]).end ? ` ${image}` : image,
    )
    .join('');
}
