import { posix } from 'node:path';
import {
  RelativePattern,
  Uri,
  workspace,
  type CustomDocument,
  type CustomReadonlyEditorProvider,
  type WebviewPanel,
} from 'vscode';
import { JobRunner } from '../jobs/child/runner';
import { MOST_TRACE_BYTES, TOO_LARGE } from '../model/trace/file/file';
import { exportFromPanel } from './export';
import { childModule, showError } from './host';
import { Panel } from './panel';

export const TRACE_EDITOR = 'electionLab.trace';

/** Shows a saved trace in the viewer. A job's process reads it, so that no file can hold up the editor. */
export class TraceEditor implements CustomReadonlyEditorProvider {
  constructor(private readonly extensionUri: Uri) {}

  openCustomDocument(uri: Uri): CustomDocument {
    return { uri, dispose: () => undefined };
  }

  async resolveCustomEditor({ uri }: CustomDocument, webviewPanel: WebviewPanel): Promise<void> {
    const fileName = posix.basename(uri.path);
    const runner = new JobRunner(childModule(this.extensionUri), (message) => panel.post(message));
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(uri, '..'), '*'));
    let isClosed = false;
    const panel = new Panel(this.extensionUri, webviewPanel, {
      message(message) {
        if (message.type === 'ask') runner.ask(message);
        if (message.type === 'export') exportFromPanel(runner, message, uri).catch(showError);
      },
      closed() {
        isClosed = true;
        watcher.dispose();
        runner.dispose();
      },
    });

    async function load(): Promise<void> {
      if ((await workspace.fs.stat(uri)).size > MOST_TRACE_BYTES) throw new Error(TOO_LARGE);
      const bytes = await workspace.fs.readFile(uri);
      if (!isClosed) runner.open(fileName, bytes);
    }
    // The command replaces a trace by renaming a draft, which counts as a creation.
    for (const onEvent of [watcher.onDidChange, watcher.onDidCreate]) {
      // As strings, which spell a Windows drive in one way.
      onEvent((changed) => changed.toString() === uri.toString() && load().catch(showError));
    }
    await load();
  }
}
