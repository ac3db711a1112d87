import { Uri, window, workspace } from 'vscode';
import { examplesIn, type Example } from '../jobs/examples';
import { LANGUAGE } from './choose-target';

export async function newScenario(extensionUri: Uri): Promise<void> {
  const picked = await window.showQuickPick(
    [
      ...examplesOf(extensionUri).map(({ name, summary, text }) => ({ label: name, detail: summary, text })),
      { label: 'Empty', detail: 'Start from nothing, and let completion lead.', text: '' },
    ],
    { placeHolder: 'Choose an example to start from', matchOnDetail: true },
  );
  if (picked) await openCopy(picked.text);
}

export async function offerExample(extensionUri: Uri): Promise<void> {
  const accepted = await window.showInformationMessage(
    'Open a scenario (a .elect file) to run its election, or start from an example.',
    'Open an Example',
  );
  if (accepted) await openCopy(examplesOf(extensionUri)[0].text);
}

/** An untitled copy of any other would not find its files. */
function examplesOf(extensionUri: Uri): Example[] {
  return examplesIn(Uri.joinPath(extensionUri, 'examples').fsPath).filter(({ paths }) => paths.length === 1);
}

/** A copy, so that saving it never writes into the installed extension. */
async function openCopy(content: string): Promise<void> {
  await window.showTextDocument(await workspace.openTextDocument({ language: LANGUAGE, content }));
}
