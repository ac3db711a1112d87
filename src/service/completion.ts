import type { CompletionItem, Position } from 'vscode-languageserver';
import * as T from '../language/syntax/tokens';
import type { Span } from '../model/source';
import { rangeOf, type Analysis } from './analysis';
import type { Offer } from './insertions';
import { blockAt, sentenceAt, type Sentence } from './layout';
import { labelOffers, pathOffers } from './name-offers';
import { offersAt } from './offers';
import { pieceAt, piecesOf, placeAt } from './pieces';
import { fileNamesAt, wantedAt } from './places';

export const COMPLETION_TRIGGERS = [' ', '.', '"', '/'];

export interface CompletionOptions {
  /** The character whose typing opened the list, unless the user did. */
  trigger?: string;
  /** The editor knows tab stops. */
  snippets?: boolean;
}

const SNIPPET = 2;
const SUGGEST = { title: 'Suggest', command: 'editor.action.triggerSuggest' };
const SHOW_PARAMETERS = { title: 'Show parameters', command: 'editor.action.triggerParameterHints' };

/** What could stand at the cursor, the likeliest first. */
export function complete(
  analysis: Analysis,
  cursor: Position,
  { trigger, snippets }: CompletionOptions = {},
): CompletionItem[] {
  const { document, layout } = analysis;
  const offset = document.offsetAt(cursor);
  const text = document.getText();
  const sentence = sentenceAt(layout, offset);
  const item = (span: Span) => {
    const range = rangeOf(document, span);
    return ({ snippet, then, ...offer }: Offer, index: number): CompletionItem => ({
      ...offer,
      sortText: String(index).padStart(4, '0'),
      textEdit: {
        range,
        newText: snippets ? (snippet ?? offer.insertText ?? offer.label) : (offer.insertText ?? offer.label),
      },
      insertText: undefined,
      ...(snippets && snippet !== undefined && { insertTextFormat: SNIPPET }),
      ...(then && { command: then === 'suggest' ? SUGGEST : SHOW_PARAMETERS }),
    });
  };

  const quote = sentence && quoteAround(sentence, offset);
  if (quote) {
    const typed = text.slice(quote.span.start + 1, offset);
    const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
    const names = fileNamesAt(quote.place);
    const [start, end] = [quote.span.start + 1, quote.type === T.Text ? quote.span.end - 1 : offset];
    if (trigger === ' ') return [];
    if (names) return pathOffers(analysis, folder, names).map(item({ start: start + folder.length, end }));
    return wantedAt(quote.place).processes ? labelOffers(analysis, offset).map(item({ start, end })) : [];
  }
  if (/#|\/\//.test(text.slice(offset - cursor.character, offset).replace(/"[^"]*"/g, ''))) return [];

  const piece = sentence && pieceAt(sentence, offset);
  if (piece?.type === T.Text && offset === piece.span.start) return [];
  const span = piece && piece.type !== T.Text ? piece.span : { start: offset, end: offset };
  const place = placeAt(sentence, span.start);
  const wanted = wantedAt(place);
  // Unasked, a list opens only where nothing else could be meant, or Enter after a number would take an item.
  const isClosed = place.keyword !== undefined && !place.afterValue && !wanted.variables && !wanted.declares;
  if (trigger !== undefined && !(trigger === ' ' ? isClosed : wanted.kinds)) return [];
  const hasMore = /^[ \t]*[^\s#/;)}]/.test(text.slice(span.end, span.end + 80));
  const site = { offset, place, sentence, block: blockAt(layout, offset), hasMore };
  return offersAt(analysis, site, piece?.type === T.Numeral ? { terms: [], processes: wanted.processes } : wanted).map(
    item(span),
  );
}

/** The text that the offset is inside, or the quote before it that is not closed yet. */
function quoteAround(sentence: Sentence, offset: number) {
  return piecesOf(sentence).find(
    ({ type, text, span }) =>
      span.start < offset && (type === T.Text ? offset < span.end : type === T.Stray && text === '"'),
  );
}
