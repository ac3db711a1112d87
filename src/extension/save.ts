import { posix } from 'node:path';
import { commands, Uri, window, workspace } from 'vscode';
import { fileStemOf, plotAsText, stemOf } from '../figures/plots/plot';
import type { JobRunner } from '../jobs/child/runner';
import { FIGURE_FORMATS } from '../model/plot-view';
import { TRACE_EXTENSION } from '../model/trace/file/file';
import type { FromPanel } from '../protocol/panel';
import { folderOf } from './host';

/** Asks where to write a file, and suggests a place beside `source`. */
export function chooseFile(source: Uri, name: string, kind: string): Thenable<Uri | undefined> {
  const folder = folderOf(source);
  return window.showSaveDialog({
    defaultUri: folder && Uri.joinPath(folder, name),
    filters: { [kind]: [posix.extname(name).slice(1)] },
  });
}

export async function writeAndOffer(target: Uri, bytes: Uint8Array, kind: string, note = ''): Promise<void> {
  await workspace.fs.writeFile(target, bytes);
  // The file's name is left out, because a notification would read a link in it.
  if (await window.showInformationMessage(`Saved: ${kind}. ${note}`, 'Open'))
    await commands.executeCommand('vscode.open', target);
}

export async function savePlot(
  runner: JobRunner,
  { job, run, request }: Extract<FromPanel, { type: 'savePlot' }>,
  source: Uri,
): Promise<void> {
  const result = runner.sweepAt({ job, run })?.result;
  const text = result && plotAsText(result, request);
  if (!result || text === undefined) return;
  const { name, ending } = FIGURE_FORMATS[request.format ?? 'svg'];
  const target = await chooseFile(source, fileStemOf(result, request) + ending, `Plot as ${name}`);
  if (target) await writeAndOffer(target, Buffer.from(text), `Plot as ${name}`);
}

/** Writes the run on show as a scenario of its own. One that follows a script gets its trace beside it, to replay. */
export async function saveScenario(
  runner: JobRunner,
  { job, run }: Extract<FromPanel, { type: 'saveScenario' }>,
  source: Uri,
): Promise<void> {
  const ending = stemOf(runner.sweepAt({ job, run })?.opened?.pick.name ?? 'run');
  const target = await chooseFile(source, `${posix.parse(source.path).name}-${ending}.elect`, 'Election Scenario');
  if (!target) return;
  const folder = Uri.joinPath(target, '..');
  const replay = await freeName(folder, posix.parse(target.path).name, TRACE_EXTENSION);
  const { bytes, needsTrace } = await runner.export(
    { job, run },
    { format: 'scenario', replay, folder: folder.fsPath },
  );
  if (needsTrace)
    await workspace.fs.writeFile(Uri.joinPath(folder, replay), (await runner.export({ job, run }, 'trace')).bytes);
  await writeAndOffer(target, bytes, 'Scenario', needsTrace ? 'It replays the trace that is saved beside it.' : '');
}

/** The dialog has asked about replacing the scenario only, so no other file may be replaced. */
async function freeName(folder: Uri, stem: string, extension: string): Promise<string> {
  const taken = new Set((await workspace.fs.readDirectory(folder)).map(([name]) => name.toLowerCase()));
  let name = stem + extension;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}${extension}`;
  return name;
}
