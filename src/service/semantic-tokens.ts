import type { SemanticTokens, SemanticTokensLegend } from 'vscode-languageserver';
import type { Analysis } from './analysis';
import { piecesOf } from './pieces';
import type { Role } from './terms';
import { declarationsOf } from './variables';

/** Standard types, so that every theme has a colour for each. */
const TYPES: Record<Role, string> = {
  statement: 'keyword',
  connective: 'keyword',
  topology: 'type',
  algorithm: 'type',
  delay: 'type',
  violation: 'type',
  choice: 'enumMember',
  parameter: 'parameter',
  function: 'function',
  metric: 'property',
  kind: 'property',
  resource: 'variable',
  variable: 'variable',
};

export const LEGEND: SemanticTokensLegend = {
  tokenTypes: [...new Set(Object.values(TYPES))],
  tokenModifiers: ['declaration'],
};

/** Colours words by what they mean in their scenario, which a grammar cannot know: `n` may be a variable or a metric. */
export function semanticTokens({ document, layout }: Analysis): SemanticTokens {
  const data: number[] = [];
  let last = { line: 0, character: 0 };
  for (const sentence of layout.sentences) {
    for (const piece of piecesOf(sentence)) {
      const { span, term } = piece;
      const role = declarationsOf(layout, sentence, piece).length > 0 ? 'variable' : term?.role;
      if (role === undefined) continue;
      const { line, character } = document.positionAt(span.start);
      const declares = term?.role === 'variable' || term?.role === 'resource';
      const column = line === last.line ? character - last.character : character;
      data.push(
        line - last.line,
        column,
        span.end - span.start,
        LEGEND.tokenTypes.indexOf(TYPES[role]),
        Number(declares),
      );
      last = { line, character };
    }
  }
  return { data };
}
