import { commands, Uri, window, workspace, type ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import type { Goal } from '../protocol/job';
import { RUN_SCENARIO_COMMAND, SHOW_FAILURE_COMMAND, VERIFY_SCENARIO_COMMAND } from '../service/contract';
import { chooseTarget, LANGUAGE, scenarioEditor } from './choose-target';
import { childModule } from './host';
import { Lab } from './lab';
import { openManual } from './manual';
import { newAlgorithm } from './new-algorithm';
import { newScenario, offerExample } from './new-scenario';
import { PANEL } from './panel';
import { TestExplorer } from './test-explorer';
import { TOPOLOGY_VIEW, TopologyView } from './topology-view';
import { TRACE_EDITOR, TraceEditor } from './trace-editor';

let client: LanguageClient | undefined;

export async function activate({ extensionUri, subscriptions, workspaceState }: ExtensionContext): Promise<void> {
  const server = new LanguageClient(
    'electionLab',
    'Election Lab',
    { module: Uri.joinPath(extensionUri, 'dist', 'server.js').fsPath, transport: TransportKind.ipc },
    { documentSelector: [{ language: LANGUAGE }] },
  );
  client = server;
  const lab = new Lab(extensionUri, workspaceState);

  /** The editor's title passes its document. The palette passes nothing. */
  async function runElection(resource?: unknown, goal?: Goal): Promise<void> {
    const uri = resource instanceof Uri ? resource : undefined;
    if (!uri && lab.hasFocus) return lab.rerun(goal);
    const editor = scenarioEditor(uri);
    if (!editor) return lab.isOpen ? lab.rerun(goal) : offerExample(extensionUri);
    const target = await chooseTarget(editor, server);
    if (target) lab.run({ ...target, goal });
  }

  const runScenario = (goal?: Goal) => async (uri: string, scenario?: string) =>
    lab.run({ document: await workspace.openTextDocument(Uri.parse(uri)), scenario, goal });

  subscriptions.push(
    lab,
    new TestExplorer(childModule(extensionUri), server),
    window.registerWebviewViewProvider(TOPOLOGY_VIEW, new TopologyView(extensionUri, server)),
    workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && lab.edited(document),
    ),
    workspace.onDidSaveTextDocument((document) => lab.saved(document)),
    window.registerWebviewPanelSerializer(PANEL, { deserializeWebviewPanel: (panel) => lab.restore(panel) }),
    window.registerCustomEditorProvider(TRACE_EDITOR, new TraceEditor(extensionUri), {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    commands.registerCommand('electionLab.run', (resource) => runElection(resource)),
    commands.registerCommand('electionLab.verify', (resource) => runElection(resource, 'verify')),
    commands.registerCommand('electionLab.newScenario', () => newScenario(extensionUri)),
    commands.registerCommand('electionLab.preview', () =>
      commands.executeCommand(`${TOPOLOGY_VIEW}.focus`, { preserveFocus: true }),
    ),
    commands.registerCommand('electionLab.newAlgorithm', () => newAlgorithm(extensionUri)),
    commands.registerCommand('electionLab.manual', () => openManual(extensionUri)),
    commands.registerCommand(RUN_SCENARIO_COMMAND, runScenario()),
    commands.registerCommand(VERIFY_SCENARIO_COMMAND, runScenario('verify')),
    commands.registerCommand(SHOW_FAILURE_COMMAND, runScenario('fail')),
  );
  // The Topology view stays out of the activity bar until the extension is in use.
  void commands.executeCommand('setContext', 'electionLab.isActive', true);
  await server.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
