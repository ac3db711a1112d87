import { EOF, tokenMatcher, type IToken } from 'chevrotain';
import type { Diagnostic } from '../../model/source';
import { isKeyword, normalise, STATEMENTS } from '../vocabulary';
import * as T from './tokens';

/** The error for a statement that begins with `first`, and in which `found` follows `previous` instead of `expected`. */
export function explain(expected: string, first: IToken, previous: IToken, found: IToken): Diagnostic {
  const atEnd = tokenMatcher(found, T.End) || found.tokenType === EOF;
  const span = T.spanOf(atEnd ? previous : found);
  const error = (message: string, fix?: Diagnostic['fix']): Diagnostic => ({ severity: 'error', message, span, fix });
  const keyword = normalise(first.image);
  const example = isKeyword(keyword) ? ` For example: ${STATEMENTS[keyword].example}` : '';

  if (atEnd) return error(`Expected ${expected} after \`${previous.image}\`.${example}`);
  if (found.tokenType === T.Stray) return error(explainCharacter(found.image));
  if (found.tokenType === T.CloseCurly) return error('This `}` closes nothing.');
  if (found.tokenType === T.Name) {
    const word = normalise(found.image);
    if (previous.tokenType === T.Numeral && T.spanOf(previous).end === span.start && keyword === 'expect') {
      const fix = { title: 'Insert *', text: ` * ${found.image}` };
      return error(`A product needs its sign: write \`${previous.image} * ${found.image}\`.`, fix);
    }
    if (isKeyword(word) && found !== first && expected === T.End.LABEL) {
      return error(`\`${found.image}\` begins a new statement: put it on its own line, or after a \`;\`.`);
    }
  }
  return error(`Expected ${expected}, but found \`${found.image}\`.${example}`);
}

function explainCharacter(character: string): string {
  if ('"“”„'.includes(character)) return 'This quote is never closed on its line.';
  if ("'‘’`".includes(character)) return 'Text goes in double quotes.';
  const code = character.codePointAt(0) ?? 0;
  const shown = code > 32 && code < 127 ? `\`${character}\`` : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  return `The character ${shown} has no meaning here.`;
}
