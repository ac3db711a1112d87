import type { IToken } from 'chevrotain';
import { LIMITS } from '../../model/limits';
import type { Diagnostic, Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { lex } from './lexer';
import { Parser } from './parser';
import { spanOf } from './tokens';
import type { FileNode } from './tree';

/** `file` is absent where the text is refused as a whole. */
export interface Parsed {
  file?: FileNode;
  tokens: IToken[];
  diagnostics: Diagnostic[];
}

const OPENING = 100_000;

let parser: Parser | undefined;

export function parse(text: string): Parsed {
  if (text.length > LIMITS.characters) {
    return refused(`The file is longer than the limit of ${formatNumber(LIMITS.characters)} characters.`, {
      start: 0,
      end: 0,
    });
  }
  const nul = text.indexOf('\0');
  if (nul >= 0) return refused('This is not UTF-8 text. Save the file as UTF-8.', { start: nul, end: nul + 1 });
  // A long file of another kind gives itself away early, before all of it has been made into tokens.
  const opening = text.length > 2 * OPENING ? parseWhole(text.slice(0, OPENING)) : undefined;
  return opening && !opening.file ? opening : parseWhole(text);
}

function parseWhole(text: string): Parsed {
  const { tokens, tooDeep } = lex(text);
  if (tooDeep) return refused(`Brackets nest deeper than the limit of ${LIMITS.nesting}.`, spanOf(tooDeep));
  parser ??= new Parser();
  const { file, diagnostics } = parser.parse(tokens);
  if (diagnostics.length < LIMITS.diagnostics) return { file, diagnostics, tokens };
  const [{ message, span }] = diagnostics;
  const limit = formatNumber(LIMITS.diagnostics);
  return refused(`The file has too many errors to list: the limit is ${limit}. This is the first. ${message}`, span);
}

function refused(message: string, span: Span): Parsed {
  return { tokens: [], diagnostics: [{ severity: 'error', message, span }] };
}
