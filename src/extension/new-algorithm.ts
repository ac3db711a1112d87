import { QuickPickItemKind, Uri, ViewColumn, window, workspace, type QuickPickItem } from 'vscode';
import { ALGORITHMS } from '../algorithms/catalogue';
import { objectionToName, starterFiles, TYPES_FILE, typesFile, type Kit } from '../jobs/modules/starters';
import type { Algorithm } from '../model/algorithm';

/** Asks what to start from and what to call it, then writes a module with its scenario. It replaces no file. */
export async function newAlgorithm(extensionUri: Uri): Promise<void> {
  const start = await window.showQuickPick<QuickPickItem & { original?: Algorithm }>(
    [
      { label: 'Starter', detail: 'A short election on a ring, with comments.' },
      { label: 'Copy a built-in algorithm', kind: QuickPickItemKind.Separator },
      ...ALGORITHMS.map((original) => ({
        label: original.title,
        description: original.name,
        detail: original.summary,
        original,
      })),
    ],
    { title: 'New Algorithm', placeHolder: 'Choose what to start from', matchOnDescription: true },
  );
  const folder = start && (await chooseFolder());
  if (!start || !folder) return;

  const kit = JSON.parse(
    new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extensionUri, 'dist', 'kit.json'))),
  ) as Kit;
  const at = (path: string): Uri => Uri.joinPath(folder, path);
  const name = await window.showInputBox({
    title: 'New Algorithm',
    prompt: 'Name the module and its scenario.',
    value: `my-${start.original?.name ?? 'election'}`,
    async validateInput(wanted) {
      const objection = objectionToName(wanted);
      if (objection !== undefined) return objection;
      for (const path of Object.keys(starterFiles(kit, wanted, start.original))) {
        if (await exists(at(path))) return `${path} exists already.`;
      }
      return undefined;
    },
  });
  if (name === undefined) return;

  for (const [path, text] of Object.entries({
    [TYPES_FILE]: typesFile(kit),
    ...starterFiles(kit, name, start.original),
  })) {
    if (!(await exists(at(path)))) await workspace.fs.writeFile(at(path), new TextEncoder().encode(text));
  }
  for (const ending of ['elect', 'ts']) {
    await window.showTextDocument(at(`${name}.${ending}`), { viewColumn: ViewColumn.One, preview: false });
  }
}

/** That of the file being edited, else the workspace's, else the user's pick. */
async function chooseFolder(): Promise<Uri | undefined> {
  const edited = window.activeTextEditor?.document.uri;
  if (edited && workspace.getWorkspaceFolder(edited)) return Uri.joinPath(edited, '..');
  if (workspace.workspaceFolders?.length) return workspace.workspaceFolders[0].uri;
  const picked = await window.showOpenDialog({
    canSelectFiles: false,
    canSelectFolders: true,
    openLabel: 'Write Here',
  });
  return picked?.[0];
}

function exists(uri: Uri): Thenable<boolean> {
  return workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}
