import { FoldingRangeKind, type FoldingRange } from 'vscode-languageserver';
import type { Span } from '../model/source';
import type { Analysis } from './analysis';

/** A run of whole lines of comment. */
const COMMENTS = /^[ \t]*(?:#|\/\/).*(?:(?:\r\n?|\n)[ \t]*(?:#|\/\/).*)+/gm;

/** Scenarios, statements of several lines, and runs of comments. A closing bracket on its own line stays in view. */
export function foldingRanges({ document, layout }: Analysis): FoldingRange[] {
  const text = document.getText();
  const linesOf = ({ start, end }: Span): FoldingRange => {
    const last = document.positionAt(end);
    const endsAlone = /^\s*[)\]}]*$/.test(text.slice(end - last.character, end));
    return { startLine: document.positionAt(start).line, endLine: last.line - Number(endsAlone) };
  };
  const comments = [...text.matchAll(COMMENTS)].map(({ index, 0: run }) => ({
    ...linesOf({ start: index, end: index + run.length }),
    kind: FoldingRangeKind.Comment,
  }));
  return [...[...layout.blocks, ...layout.sentences].map(({ span }) => linesOf(span)), ...comments]
    .filter(({ startLine, endLine }) => startLine < endLine)
    .sort((one, other) => one.startLine - other.startLine);
}
