import { SymbolKind, type DocumentSymbol } from 'vscode-languageserver';
import { excerpt } from '../language/checks/scope';
import { spanOf, Text } from '../language/syntax/tokens';
import { isKeyword } from '../language/vocabulary';
import { rangeOf, type Analysis } from './analysis';
import type { Block, Sentence } from './layout';
import { piecesOf } from './pieces';

const LONGEST_DETAIL = 60;

/** Scenarios, with their statements under them. */
export function outline({ document, layout }: Analysis): DocumentSymbol[] {
  const text = document.getText();

  function ofStatement(sentence: Sentence): DocumentSymbol[] {
    const { keyword, span, tokens } = sentence;
    if (!isKeyword(keyword)) return [];
    const second = piecesOf(sentence).at(1);
    const declared = second?.term?.role === 'variable' || second?.term?.role === 'resource' ? second : undefined;
    const nameSpan = declared?.span ?? spanOf(tokens[0]);
    const detail = excerpt(text, { start: nameSpan.end, end: span.end }).trim();
    return [
      {
        name: declared?.text ?? keyword,
        detail: detail.length > LONGEST_DETAIL ? `${detail.slice(0, LONGEST_DETAIL)}…` : detail,
        kind: declared ? SymbolKind.Variable : keyword === 'expect' ? SymbolKind.Boolean : SymbolKind.Property,
        range: rangeOf(document, span),
        selectionRange: rangeOf(document, nameSpan),
      },
    ];
  }

  function ofBlock({ heading, span, sentences }: Block): DocumentSymbol {
    const name = heading.tokens.find(({ tokenType }) => tokenType === Text)?.image.slice(1, -1);
    return {
      // An editor refuses a symbol with a blank name.
      name: name?.trim() || heading.keyword,
      kind: SymbolKind.Class,
      range: rangeOf(document, span),
      selectionRange: rangeOf(document, heading.span),
      children: sentences.flatMap(ofStatement),
    };
  }

  const blocks = new Map(layout.blocks.map((block) => [block.heading, block]));
  return layout.sentences.flatMap((sentence) => {
    const block = blocks.get(sentence);
    return block ? ofBlock(block) : sentence.block ? [] : ofStatement(sentence);
  });
}
