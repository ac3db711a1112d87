import type { IToken } from 'chevrotain';
import type { TextEdit } from 'vscode-languageserver';
import { lex } from '../language/syntax/lexer';
import { parse } from '../language/syntax/parse';
import * as T from '../language/syntax/tokens';
import { locator } from '../model/source';
import { rangeOf, type Analysis } from './analysis';
import { layOutText } from './layout';
import { Nesting } from './nesting';
import { piecesOf, placeAfter, type Piece } from './pieces';

const INDENT = '  ';
const NO_SPACE_AFTER = [T.OpenRound, T.OpenSquare, T.Dot, T.Dots];
const NO_SPACE_BEFORE = [T.CloseRound, T.CloseSquare, T.Comma, T.Colon, T.Dot, T.Dots];
/** Only these, so that trimming never removes a character that the lexer would have refused. */
const MARGINS = /^[ \t]+|(?<![ \t])[ \t]+$/g;

/**
 * Sets the indentation, the spaces and the blank lines. The author's line breaks, spelling and comments stay, and so
 * does the inside of a line that does not parse.
 */
export function format(text: string): string {
  const { file, tokens, diagnostics } = parse(text);
  if (file === undefined) return text;
  const pieces = new Map(
    layOutText(tokens)
      .sentences.flatMap(piecesOf)
      .map((piece) => [piece.span.start, piece]),
  );
  const locate = locator(text);
  const faulty = new Set(diagnostics.map(({ span }) => locate(span.start).line));
  const written = tokens.filter(({ image, tokenType }) => image !== '' && tokenType !== T.Newline);
  const statementEnds = new Set(
    tokens.filter(({ tokenType }) => tokenType === T.Newline).map(({ startOffset }) => startOffset),
  );
  const lines: string[] = [];
  const nesting = new Nesting();
  let [next, number, lastEnd, wantsGap, hasOpened] = [0, 0, -1, false, true];

  for (const { 0: line, index: start } of text.matchAll(/(?<=^|\n|\r(?!\n))[^\r\n]*/g)) {
    const first = next;
    while (next < written.length && written[next].startOffset < start + line.length) next++;
    const own = written.slice(first, next);
    const isKept = faulty.has(++number) || own.length === 0 || own.some(({ tokenType }) => tokenType === T.Stray);
    const content = (isKept ? line : (respaced(own, pieces, line, start) ?? line)).replace(MARGINS, '');
    if (content === '') {
      wantsGap = true;
      continue;
    }
    if (wantsGap && !hasOpened && own[0]?.tokenType !== T.CloseCurly) lines.push('');
    // The lexer keeps a line end only where no bracket around it closes.
    if (statementEnds.has(lastEnd)) nesting.dropUnclosed();
    lastEnd = start + line.length;
    lines.push(INDENT.repeat(nesting.depthOf(own)) + content);
    [wantsGap, hasOpened] = [false, own.at(-1)?.tokenType === T.OpenCurly];
  }
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return lines.map((line) => line + ending).join('');
}

export function formattingEdits({ document }: Analysis): TextEdit[] {
  const text = document.getText();
  const newText = format(text);
  return newText === text ? [] : [{ range: rangeOf(document, { start: 0, end: text.length }), newText }];
}

/** Nothing where the new spacing would make other tokens, as `1. .5` would. */
function respaced(tokens: IToken[], pieces: Map<number, Piece>, line: string, start: number): string | undefined {
  let code = '';
  let previous: Piece | undefined;
  tokens.forEach((token, index) => {
    const isInPhrase = previous !== undefined && token.startOffset < previous.span.end;
    const piece = isInPhrase ? previous : pieces.get(token.startOffset);
    code += (index === 0 || isInPhrase || isTight(previous, token) ? '' : ' ') + token.image;
    previous = piece;
  });
  const again = lex(code).tokens.filter(({ image }) => image !== '');
  if (again.length !== tokens.length || again.some(({ image }, index) => image !== tokens[index].image))
    return undefined;
  // The gap before a comment is kept, since people line comments up.
  const rest = line.slice(T.spanOf(tokens[tokens.length - 1]).end - start);
  return code + (/^[#/]/.test(rest) ? ' ' : '') + rest;
}

function isTight(previous: Piece | undefined, { tokenType, image }: IToken): boolean {
  if (NO_SPACE_BEFORE.includes(tokenType) || image === ';') return true;
  if (previous === undefined) return false;
  if (previous.type === T.Minus) return !previous.place.afterValue;
  const isCallee = (previous.type === T.Name || previous.type === T.Text) && placeAfter(previous).afterValue;
  return NO_SPACE_AFTER.includes(previous.type) || (tokenType === T.OpenRound && isCallee);
}
