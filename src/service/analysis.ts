import type { Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { compile } from '../language/compile';
import type { Files } from '../language/surroundings';
import type { Span } from '../model/source';

/** What every editor feature works from. It holds until the document next changes. */
export interface Analysis extends ReturnType<typeof compile> {
  document: TextDocument;
}

const latest = new WeakMap<TextDocument, { version: number; analysis: Analysis }>();

/** Compiles once for each version of a document, however many features ask. It loads no file that the text names. */
export function analyse(document: TextDocument, find?: Files['find']): Analysis {
  const known = latest.get(document);
  if (known?.version === document.version) return known.analysis;
  // No feature shows the name of a file's only scenario.
  const analysis = { ...compile(document.getText(), 'scenario', { files: find && { find } }), document };
  latest.set(document, { version: document.version, analysis });
  return analysis;
}

export function forget(document: TextDocument): void {
  latest.delete(document);
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

/** Touching counts, since a cursor at the end of a word is still on it. */
export function touches(span: Span, other: Span): boolean {
  return span.start <= other.end && other.start <= span.end;
}
