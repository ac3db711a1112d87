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
  const { tokens, tooDeep } = lex(text);
  if (tooDeep) return refused(`Brackets nest deeper than the limit of ${LIMITS.nesting}.`, spanOf(tooDeep));
  parser ??= new Parser();
  return { ...parser.parse(tokens), tokens };
}

function refused(message: string, span: Span): Parsed {
  return { tokens: [], diagnostics: [{ severity: 'error', message, span }] };
}
