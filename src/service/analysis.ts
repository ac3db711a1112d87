import type { Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { compile, type Compiled, type CompiledScenario } from '../language/compile';
import type { Files } from '../language/surroundings';
import type { Span } from '../model/source';
import { lastBegun, layOutText, type Layout } from './layout';

/** The files around a document. Paths are as a scenario writes them. It has no way to run a user's module. */
export interface Folder extends Omit<Files, 'algorithm'> {
  list(written: string): { name: string; isFolder: boolean }[];
  /** Of a full path. */
  uriOf(path: string): string;
}

/** What every editor feature works from. It holds until the document, or a file that it names, next changes. */
export interface Analysis extends Compiled {
  document: TextDocument;
  layout: Layout;
  /** Absent for a document that is not on a disk. */
  folder?: Folder;
}

const latest = new WeakMap<TextDocument, { version: number; analysis: Analysis }>();

/** Compiles once for each version of a document, however many features ask. */
export function analyse(document: TextDocument, folder?: Folder): Analysis {
  const known = latest.get(document);
  if (known?.version === document.version) return known.analysis;
  // No feature shows the name of a file's only scenario.
  const compiled = compile(document.getText(), 'scenario', { files: folder, glance: true });
  const analysis = { ...compiled, document, folder, layout: layOutText(compiled.tokens) };
  latest.set(document, { version: document.version, analysis });
  return analysis;
}

export function forget(document: TextDocument): void {
  latest.delete(document);
}

/** The scenario that holds the offset or, among the defaults, all of them. */
export function scenariosAt({ scenarios }: Analysis, offset: number): CompiledScenario[] {
  const own = lastBegun(scenarios, offset);
  return own && offset <= own.span.end ? [own] : scenarios;
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function spanOf(document: TextDocument, { start, end }: Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

/** Touching counts, since a cursor at the end of a word is still on it. */
export function touches(span: Span, other: Span): boolean {
  return span.start <= other.end && other.start <= span.end;
}
