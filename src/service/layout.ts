import { tokenMatcher, type IToken } from 'chevrotain';
import * as T from '../language/syntax/tokens';
import { GRAPH, isKeyword, normalise, SCENARIO } from '../language/vocabulary';
import { countWhile } from '../model/bisect';
import type { Span } from '../model/source';

/** A statement or a scenario's heading, as tokens. The syntax tree has no parts for one that is half typed. */
export interface Sentence {
  /** Its first word, normalised. */
  keyword: string;
  tokens: IToken[];
  span: Span;
  /** Where the line, `;` or brace that ends it is. Typing anywhere up to here adds to it. */
  reach: number;
  /** Absent at the top level. */
  block?: Block;
}

export interface Block {
  heading: Sentence;
  span: Span;
  isClosed: boolean;
  sentences: Sentence[];
}

/** Both lists are in the order of the text. */
export interface Layout {
  sentences: Sentence[];
  blocks: Block[];
}

/** Cuts any tokens at all into statements and blocks. */
export function layOutText(tokens: readonly IToken[]): Layout {
  const layout: Layout = { sentences: [], blocks: [] };
  let block: Block | undefined;
  let sentence: Sentence | undefined;
  let isDrawing = false;

  for (const [index, token] of tokens.entries()) {
    const { tokenType, startOffset } = token;
    if (block) block.span.end = T.spanOf(token).end;
    if (sentence) sentence.reach = startOffset;
    if (tokenMatcher(token, T.End)) {
      const next = tokens.at(index + 1);
      if (isDrawing && next && beginsSentence(next)) isDrawing = false;
      if (!isDrawing && !(next?.tokenType === T.OpenCurly && awaitsDrawing(sentence))) sentence = undefined;
      continue;
    }
    if (tokenType === T.OpenCurly && awaitsDrawing(sentence)) {
      isDrawing = true;
    } else if (tokenType === T.CloseCurly && isDrawing) {
      isDrawing = false;
    } else if (tokenType === T.OpenCurly || tokenType === T.CloseCurly) {
      const heading = layout.sentences.at(-1);
      sentence = undefined;
      if (tokenType === T.CloseCurly) {
        if (block) block.isClosed = true;
        block = undefined;
      } else if (!block && heading?.keyword === SCENARIO && layout.blocks.at(-1)?.heading !== heading) {
        block = { heading, span: { start: heading.span.start, end: startOffset + 1 }, isClosed: false, sentences: [] };
        layout.blocks.push(block);
      }
      continue;
    }

    if (!sentence) {
      const keyword = normalise(token.image);
      if (keyword === SCENARIO && block) {
        block.span.end = startOffset - 1;
        block = undefined;
      }
      sentence = { keyword, tokens: [], span: T.spanOf(token), reach: startOffset, block };
      layout.sentences.push(sentence);
      block?.sentences.push(sentence);
    }
    sentence.tokens.push(token);
    sentence.span.end = startOffset + token.image.length;
  }
  return layout;
}

export function sentenceAt({ sentences }: Layout, offset: number): Sentence | undefined {
  const sentence = lastBegun(sentences, offset);
  return sentence && offset <= sentence.reach ? sentence : undefined;
}

export function blockAt({ blocks }: Layout, offset: number): Block | undefined {
  const block = lastBegun(blocks, offset);
  return block && offset < block.span.end + Number(!block.isClosed) ? block : undefined;
}

/** Of things in the order of the text, the last that begins at the offset or before it. */
export function lastBegun<Thing extends { span: Span }>(things: readonly Thing[], offset: number): Thing | undefined {
  return things[countWhile(things.length, (index) => things[index].span.start <= offset) - 1];
}

function awaitsDrawing(sentence: Sentence | undefined): boolean {
  return normalise(sentence?.tokens.at(-1)?.image ?? '') === GRAPH;
}

/** A drawing holds only numbers, so a keyword shows that its `}` is missing. */
function beginsSentence({ image }: IToken): boolean {
  return normalise(image) === SCENARIO || isKeyword(normalise(image));
}
