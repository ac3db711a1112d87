import { Uri, window } from 'vscode';

export function childModule(extensionUri: Uri): string {
  return Uri.joinPath(extensionUri, 'dist', 'child.js').fsPath;
}

export function showError(error: Error): void {
  void window.showErrorMessage(error.message);
}
