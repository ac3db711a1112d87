import type { IToken, TokenType } from 'chevrotain';
import * as T from '../language/syntax/tokens';
import { RESOURCE } from '../language/vocabulary';
import type { Span } from '../model/source';
import type { Sentence } from './layout';
import { parameterAt, wantedAt, type Bracket, type Place, type Wanted } from './places';
import { isCalled, type Term } from './terms';

/** A token, or words that hyphens join, with what it means there. */
export interface Piece {
  type: TokenType;
  text: string;
  span: Span;
  /** What comes before it. */
  place: Place;
  /** The built-in word that it is, or the thing that it declares. A variable of its name would hide a metric. */
  term?: Term;
  /** A variable could stand here. */
  mayBeVariable: boolean;
  endsRange: boolean;
}

const START: Place = { afterValue: false };

const VALUE_ENDS = [T.Name, T.Numeral, T.Text, T.CloseRound, T.CloseSquare, T.CloseCurly];
/** Connectives that nothing need follow. */
const COMPLETE = ['send', 'sends'];

const read = new WeakMap<Sentence, Piece[]>();

/** Reads a statement from left to right, so that a mistake or its end costs none of what came before. */
export function piecesOf(sentence: Sentence): Piece[] {
  const known = read.get(sentence);
  if (known) return known;
  const { tokens } = sentence;
  const pieces: Piece[] = [];
  for (let index = 0, place = START; index < tokens.length; index++) {
    const { tokenType: type, image, startOffset: start } = tokens[index];
    const { previous } = place;
    const endsRange = type !== T.Comma && (previous?.type === T.Dots || previous?.endsRange === true);
    const piece: Piece = {
      type,
      text: image,
      span: { start, end: start + image.length },
      place,
      mayBeVariable: false,
      endsRange,
    };
    if (type === T.Name) {
      const wanted = wantedAt(place);
      for (; wanted.phrase && joins(tokens[index + 1], piece.span.end); index++) {
        piece.text += tokens[index + 1].tokenType === T.Minus ? '-' : tokens[index + 1].image;
        piece.span.end = start + piece.text.length;
      }
      const next = tokens.at(index + 1)?.tokenType;
      piece.text = piece.text.normalize();
      piece.term = termOf(piece.text, wanted, next === T.Colon);
      piece.mayBeVariable = wanted.variables === true && next !== T.Colon && next !== T.OpenRound && next !== T.Dot;
    }
    pieces.push(piece);
    place = placeAfter(piece);
  }
  read.set(sentence, pieces);
  return pieces;
}

/** The piece that the cursor is in or at the end of. A word or a text wins over a sign beside it. */
export function pieceAt(sentence: Sentence, offset: number): Piece | undefined {
  return piecesOf(sentence).find(
    ({ type, span }) =>
      span.start <= offset && offset <= span.end && (type === T.Name || type === T.Text || type === T.Numeral),
  );
}

/** The place of something typed at the offset. */
export function placeAt(sentence: Sentence | undefined, offset: number): Place {
  const last = sentence && piecesOf(sentence).findLast(({ span }) => span.end <= offset);
  return last ? placeAfter(last) : START;
}

function joins(token: IToken | undefined, end: number): boolean {
  return token?.startOffset === end && (token.tokenType === T.Minus || token.tokenType === T.Name);
}

function termOf(name: string, { terms, declares, kinds }: Wanted, isLabel: boolean): Term | undefined {
  const term = terms.find((known) => (known.role === 'parameter') === isLabel && isCalled(known, name));
  if (term || !(declares || kinds)) return term;
  if (declares === 'resource') return { name, role: declares, summary: RESOURCE.summary, word: { ...RESOURCE, name } };
  return { name, role: declares ?? 'kind' };
}

export function placeAfter(piece: Piece): Place {
  const { place, type, term } = piece;
  const { bracket, previous } = place;
  const next: Place = { ...place, previous: piece, afterValue: VALUE_ENDS.includes(type) };
  if (place.keyword === undefined) {
    return { ...next, keyword: term?.name ?? '', isVaried: term?.name === 'vary', afterValue: false };
  }
  if (term?.role === 'statement' && place.keyword === 'vary') return { ...next, keyword: term.name };
  if (term?.role === 'connective') {
    return { ...next, afterValue: COMPLETE.includes(term.name), connective: bracket ? place.connective : term.name };
  }
  if (term?.role === 'choice' && place.keyword === 'expect') return { ...next, afterValue: false };
  if (type.CATEGORIES?.includes(T.Comparison)) return { ...next, connective: 'comparator' };

  switch (type) {
    case T.OpenRound:
    case T.OpenSquare:
      return {
        ...next,
        bracket: {
          outer: bracket,
          given: [],
          callee: type === T.OpenRound && previous?.term?.word ? previous.term : undefined,
        },
      };
    case T.CloseRound:
    case T.CloseSquare:
      return { ...next, bracket: bracket?.outer };
    case T.Colon:
      return { ...next, bracket: bracket && { ...bracket, label: previous?.text } };
    case T.Comma:
      return bracket
        ? { ...next, bracket: nextArgument(bracket) }
        : { ...next, connective: place.isVaried ? 'in' : undefined };
    case T.OpenCurly:
    case T.CloseCurly:
      return { ...next, isDrawing: type === T.OpenCurly };
    default:
      return next;
  }
}

function nextArgument(bracket: Bracket): Bracket {
  const taken = parameterAt(bracket);
  return taken === undefined ? bracket : { ...bracket, given: [...bracket.given, taken], label: undefined };
}
