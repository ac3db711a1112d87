import { EOF, tokenMatcher, type IToken } from 'chevrotain';
import type { Fix } from '../../model/source';
import { insertion, removal } from '../fixes';
import { isKeyword, normalise, SCENARIO } from '../vocabulary';
import * as T from './tokens';

const QUOTES = `"“”„'‘’\``;

/** Where a statement stopped parsing. `rest` runs from `found` to the statement's end. */
interface Slip {
  keyword: string;
  expected: string;
  before: IToken[];
  previous: IToken;
  found: IToken;
  rest: IToken[];
}

/** The obvious cure, if any, where `expected` should have followed the tokens `before`. */
export function cure(expected: string, before: IToken[], rest: IToken[]): Fix | undefined {
  const [previous, found] = [before.at(-1), rest.at(0)];
  if (found?.tokenType === T.CloseCurly) return removal('Remove the }', T.spanOf(found));
  if (previous === undefined) return undefined;
  if (found === undefined) return expected.startsWith('`') ? closeBrackets(before, endOf(previous)) : undefined;
  const slip = { keyword: normalise(before[0].image), expected, before, previous, found, rest };
  return QUOTES.includes(found.image) ? mendQuotes(slip) : (mendOpening(slip) ?? mendNumbers(slip) ?? mendOther(slip));
}

/** Whether the rest of a statement has been read. A `{` that opens a block is the last token that is worth a look. */
export function endsRest(token: IToken, previous: IToken | undefined): boolean {
  return tokenMatcher(token, T.End) || token.tokenType === EOF || previous?.tokenType === T.OpenCurly;
}

function closeBrackets(tokens: IToken[], offset: number): Fix | undefined {
  let closers = '';
  for (const { tokenType } of tokens) {
    if (tokenType === T.OpenRound || tokenType === T.OpenSquare)
      closers = (tokenType === T.OpenRound ? ')' : ']') + closers;
    else if (tokenType === T.CloseRound || tokenType === T.CloseSquare) closers = closers.slice(1);
  }
  return closers === '' ? undefined : insertion(`Add ${closers}`, offset, closers);
}

function mendQuotes({ found, rest }: Slip): Fix | undefined {
  const close = rest.findIndex(({ image }, index) => index > 0 && QUOTES.includes(image));
  if (close > 0) {
    const text = `"${textOf(rest.slice(0, close + 1)).slice(1, -1)}"`;
    return replacement('Use double quotes', found.startOffset, endOf(rest[close]), text);
  }
  const last = rest.findLast(({ tokenType }) => tokenType !== T.CloseRound && tokenType !== T.OpenCurly) ?? found;
  return found.image === '"' ? insertion('Close the quote', endOf(last), '"') : undefined;
}

/** `scenario first {`, `topology: ring(4)`, `let size 4` and `vary size = 4, 8`. */
function mendOpening({ keyword, before, previous, found, rest }: Slip): Fix | undefined {
  const isSign = found.tokenType === T.Colon || found.tokenType === T.Equals;
  const afterFound = rest.at(1)?.startOffset ?? endOf(found);
  if (before.length === 1 && keyword === SCENARIO && found.tokenType !== T.OpenCurly) {
    const words = rest.filter(({ tokenType }) => tokenType !== T.OpenCurly);
    return replacement(
      'Put the name in quotes',
      found.startOffset,
      endOf(words[words.length - 1]),
      `"${textOf(words)}"`,
    );
  }
  if (before.length === 1 && isSign) return replacement(`Remove the ${found.image}`, endOf(previous), afterFound, ' ');
  if (before.length !== 2 || (keyword !== 'let' && keyword !== 'vary')) return undefined;
  const text = keyword === 'let' ? '=' : 'in';
  const end = isSign || normalise(found.image) === 'in' ? afterFound : found.startOffset;
  return replacement(`Write ${text}`, endOf(previous), end, ` ${text} `);
}

/** `grid 3 4` and `[1 2 3]`. */
function mendNumbers({ keyword, expected, previous, found, rest }: Slip): Fix | undefined {
  if (found.tokenType !== T.Numeral) return undefined;
  const other = rest.findIndex(({ tokenType }) => tokenType !== T.Numeral && tokenType !== T.Comma);
  const numbers = (other < 0 ? rest : rest.slice(0, other)).filter(({ tokenType }) => tokenType === T.Numeral);
  const [list, end] = [numbers.map(({ image }) => image).join(', '), endOf(numbers[numbers.length - 1])];
  if (previous.tokenType === T.Name && ['topology', 'delay'].includes(keyword) && other < 0) {
    return replacement('Put the arguments in brackets', endOf(previous), end, `(${list})`);
  }
  const isList = expected.startsWith('`,`') || ['ids', 'initiators', 'crash', 'detectors', 'vary'].includes(keyword);
  if (previous.tokenType !== T.Numeral || !isList) return undefined;
  return replacement('Separate the numbers with commas', endOf(previous), end, `, ${list}`);
}

function mendOther({ expected, previous, found }: Slip): Fix | undefined {
  if (isKeyword(normalise(found.image)) && expected === T.End.LABEL) {
    return replacement('Put it on its own line', endOf(previous), found.startOffset, '\n');
  }
  if (previous.image !== '=' || !/^[<>]$/.test(found.image)) return undefined;
  return replacement(`Change to ${found.image}=`, previous.startOffset, endOf(found), `${found.image}=`);
}

function replacement(title: string, start: number, end: number, text: string): Fix {
  return { title, text, span: { start, end } };
}

function endOf(token: IToken): number {
  return T.spanOf(token).end;
}

/** With a space where there was any. */
function textOf(tokens: IToken[]): string {
  return tokens
    .map(({ image, startOffset }, index) => (index > 0 && startOffset > endOf(tokens[index - 1]) ? ` ${image}` : image))
    .join('');
}
