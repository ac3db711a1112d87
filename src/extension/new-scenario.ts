import { Uri, window, workspace } from 'vscode';
import { LANGUAGE } from './choose-target';

const SIMPLEST = 'chang-roberts.elect';
/** A copy of such an example would not find its file. */
const NAMES_A_FILE = /^[^#\n]*"[^"\s]+\.\w+"/m;

export async function newScenario(extensionUri: Uri): Promise<void> {
  const names = (await workspace.fs.readDirectory(Uri.joinPath(extensionUri, 'examples')))
    .map(([name]) => name)
    .filter((name) => name.endsWith('.elect'))
    .sort((one, other) => Number(other === SIMPLEST) - Number(one === SIMPLEST) || one.localeCompare(other));
  const examples = await Promise.all(
    names.map(async (name) => {
      const text = await readExample(extensionUri, name);
      return { label: name.replace('.elect', ''), detail: firstSentence(text), text };
    }),
  );
  const picked = await window.showQuickPick(
    [
      ...examples.filter(({ text }) => !NAMES_A_FILE.test(text)),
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
  if (accepted) await openCopy(await readExample(extensionUri, SIMPLEST));
}

async function readExample(extensionUri: Uri, name: string): Promise<string> {
  return new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extensionUri, 'examples', name)));
}

/** A copy, so that saving it never writes into the installed extension. */
async function openCopy(content: string): Promise<void> {
  await window.showTextDocument(await workspace.openTextDocument({ language: LANGUAGE, content }));
}

/** Of the comment that an example opens with. */
function firstSentence(text: string): string {
  const comment = /^(?:#.*\r?\n)+/.exec(text)?.[0] ?? '';
  return comment
    .replace(/\s*^#\s*/gm, ' ')
    .trim()
    .split(/(?<=[^.]{4}[.?]) (?=[A-Z])/)[0];
}
