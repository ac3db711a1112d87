import { METRICS, normalise } from '../language/vocabulary';
import type { Block, Layout, Sentence } from './layout';
import { piecesOf, type Piece } from './pieces';

export interface Declaration {
  piece: Piece;
  sentence: Sentence;
}

type Declared = Map<string, Declaration[]>;

/** By block, and then by normalised name. The top level is `undefined`. */
const indexes = new WeakMap<Layout, { byBlock: Map<Block | undefined, Declared>; inBlocks: Declared }>();

function indexOf(layout: Layout) {
  const known = indexes.get(layout);
  if (known) return known;
  const index = { byBlock: new Map<Block | undefined, Declared>(), inBlocks: new Map<string, Declaration[]>() };
  for (const sentence of layout.sentences) {
    const piece = sentence.keyword === 'let' || sentence.keyword === 'vary' ? piecesOf(sentence).at(1) : undefined;
    if (piece?.term?.role !== 'variable') continue;
    const own: Declared = index.byBlock.get(sentence.block) ?? new Map();
    index.byBlock.set(sentence.block, own);
    for (const declared of sentence.block ? [own, index.inBlocks] : [own]) {
      const alike = declared.get(normalise(piece.text)) ?? [];
      alike.push({ piece, sentence });
      declared.set(normalise(piece.text), alike);
    }
  }
  indexes.set(layout, index);
  return index;
}

/** One declaration for each name that can be used in the block. A default may use what the blocks declare. */
export function visibleVariables(layout: Layout, block: Block | undefined): Declaration[] {
  const { byBlock, inBlocks } = indexOf(layout);
  const scopes = block ? [byBlock.get(undefined), byBlock.get(block)] : [inBlocks, byBlock.get(undefined)];
  const all = scopes.flatMap((declared) => [...(declared?.values() ?? [])].flat());
  return [...new Map(all.map((declaration) => [declaration.piece.text, declaration])).values()];
}

/** What a name refers to: in a default, perhaps one declaration for each scenario. Empty if it is no variable. */
export function declarationsOf(layout: Layout, sentence: Sentence, piece: Piece): readonly Declaration[] {
  if (piece.term?.role === 'variable') return [{ piece, sentence }];
  if (!piece.mayBeVariable) return [];
  const { byBlock, inBlocks } = indexOf(layout);
  const key = normalise(piece.text);
  const isMetric = Object.hasOwn(METRICS, key) && piece.place.keyword !== 'topology';
  const inBlock = (sentence.block && byBlock.get(sentence.block)?.get(key)) ?? [];
  const atTop = byBlock.get(undefined)?.get(key) ?? [];
  const below = (!sentence.block && inBlocks.get(key)) || [];
  // Where some scenario has no such variable, a default means the metric.
  const scopes = [inBlock, atTop, isMetric && below.length < layout.blocks.length ? [] : below];
  for (const declarations of scopes) {
    const exact = declarations.filter((declaration) => declaration.piece.text === piece.text);
    if (exact.length > 0) return exact;
  }
  // As in the checks, letter case matters only where it tells two things apart.
  return isMetric ? [] : (scopes.find(({ length }) => length > 0) ?? []);
}

/** Every mention of a variable. One that the defaults mention joins the scenarios' own variables of its name. */
export function mentionsOf(layout: Layout, { piece, sentence }: Declaration): Piece[] {
  const key = normalise(piece.text);
  const among = (sentences: Sentence[]): Piece[] =>
    sentences.flatMap((each) =>
      piecesOf(each).filter(
        (other) => normalise(other.text) === key && declarationsOf(layout, each, other)[0]?.piece.text === piece.text,
      ),
    );
  const isShared = among(layout.sentences.filter(({ block }) => !block)).length > 0;
  return among(isShared || !sentence.block ? layout.sentences : sentence.block.sentences);
}
