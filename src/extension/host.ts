import { Range, Uri, window, workspace } from 'vscode';
import type { Place, Span } from '../model/source';

export function childModule(extensionUri: Uri): string {
  return Uri.joinPath(extensionUri, 'dist', 'child.js').fsPath;
}

/** Where the files that a document names are looked for, and its exports are offered a place. */
export function folderOf(document: Uri): Uri | undefined {
  return document.scheme === 'untitled' ? workspace.workspaceFolders?.at(0)?.uri : Uri.joinPath(document, '..');
}

export function rangeOf(span: Span, locate: (offset: number) => Place): Range {
  const [start, end] = [locate(span.start), locate(span.end)];
  return new Range(start.line - 1, start.column - 1, end.line - 1, end.column - 1);
}

export function showError(error: Error): void {
  void window.showErrorMessage(error.message);
}
