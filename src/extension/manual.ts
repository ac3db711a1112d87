import { commands, Uri, window, workspace } from 'vscode';

/** Shows a page of the manual that is packed with the extension. */
export async function openManual(extensionUri: Uri): Promise<void> {
  const folder = Uri.joinPath(extensionUri, 'docs');
  const names = (await workspace.fs.readDirectory(folder)).map(([name]) => name).filter((name) => name.endsWith('.md'));
  const pages = names.map(async (name) => {
    const uri = Uri.joinPath(folder, name);
    const text = new TextDecoder().decode(await workspace.fs.readFile(uri));
    return { label: /^# (.*)/m.exec(text)?.[1] ?? name, uri };
  });
  const picked = await window.showQuickPick(Promise.all(pages), { placeHolder: 'Choose a page of the manual' });
  if (picked) await commands.executeCommand('markdown.showPreview', picked.uri);
}
