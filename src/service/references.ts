import type { Location, Position, Range } from 'vscode-languageserver';
import { rangeOf, type Analysis } from './analysis';
import { sentenceAt } from './layout';
import { pieceAt, type Piece } from './pieces';
import { declarationsOf, mentionsOf, type Declaration } from './variables';

/** The variable at the cursor, if there is one. */
export function variableAt(
  { document, layout }: Analysis,
  cursor: Position,
): { range: Range; declarations: readonly Declaration[] } | undefined {
  const offset = document.offsetAt(cursor);
  const sentence = sentenceAt(layout, offset);
  const piece = sentence && pieceAt(sentence, offset);
  const declarations = piece ? declarationsOf(layout, sentence, piece) : [];
  return piece && declarations.length > 0 ? { range: rangeOf(document, piece.span), declarations } : undefined;
}

export function definitions(analysis: Analysis, cursor: Position): Location[] {
  return variableAt(analysis, cursor)?.declarations.map(({ piece }) => locate(analysis, piece)) ?? [];
}

export function references(analysis: Analysis, cursor: Position, includeDeclaration = true): Location[] {
  const variable = variableAt(analysis, cursor);
  return (variable ? mentionsOf(analysis.layout, variable.declarations[0]) : [])
    .filter(({ term }) => includeDeclaration || term?.role !== 'variable')
    .map((piece) => locate(analysis, piece));
}

function locate({ document }: Analysis, { span }: Piece): Location {
  return { uri: document.uri, range: rangeOf(document, span) };
}
