import { posix } from 'node:path';
import { Range, Uri, ViewColumn, window, workspace, type OutputChannel, type TextDocument } from 'vscode';
import { MODULE_NAME } from '../language/vocabulary';
import { markedLength, type CodePlace } from '../model/source';
import type { CodeAccess, Goal, JobOrder } from '../protocol/job';
import { folderOf } from './host';

/** Whether a job may run users' modules, and their text where the editor's is newer than the file's. */
function codeAccess(): CodeAccess {
  if (!workspace.isTrusted) return 'untrusted';
  const edited = workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && uri.scheme === 'file' && MODULE_NAME.test(uri.path),
  );
  return { unsaved: Object.fromEntries(edited.map((document) => [document.uri.fsPath, document.getText()])) };
}

/** The order to run a document as it is now. */
export function orderFor(document: TextDocument, scenario?: string, goal?: Goal): JobOrder {
  const { uri } = document;
  const [fileName, folder] = [posix.basename(uri.path), folderOf(uri)?.fsPath];
  return { text: document.getText(), fileName, folder, code: codeAccess(), scenario, goal };
}

/** Whether a scenario's text may name this module. Windows and macOS find a file whatever its case and its accents' form. */
export function namesModule(text: string, { uri }: TextDocument): boolean {
  const plain = (name: string): string => name.normalize().toLowerCase();
  return MODULE_NAME.test(uri.path) && plain(text).includes(plain(posix.basename(uri.path)));
}

export async function revealCode(place: CodePlace): Promise<void> {
  const uri = Uri.file(place.file);
  const viewColumn = window.visibleTextEditors.find(({ document }) => document.uri.fsPath === uri.fsPath)?.viewColumn;
  const [line, column] = [place.line - 1, place.column - 1];
  await window.showTextDocument(uri, {
    viewColumn: viewColumn ?? ViewColumn.One,
    selection: new Range(line, column, line, column + markedLength(place)),
  });
}

/** Where a module's `console.log` goes. It holds the prints of one job, and comes into view with the first. */
export class Prints {
  private channel?: OutputChannel;
  private isEmpty = true;

  add(text: string): void {
    this.channel ??= window.createOutputChannel('Election Lab: Algorithm');
    this.channel.append(text);
    if (this.isEmpty) this.channel.show(true);
    this.isEmpty = false;
  }

  clear(): void {
    this.channel?.clear();
    this.isEmpty = true;
  }

  dispose(): void {
    this.channel?.dispose();
  }
}
