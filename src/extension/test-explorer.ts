import { posix } from 'node:path';
import { Disposable, TestRunProfileKind, tests, workspace } from 'vscode';
import type { TestItem, TestItemCollection, TestRunRequest, TextDocument, Uri } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { LIST_REQUEST, type ListedScenario } from '../service/contract';
import { LANGUAGE } from './choose-target';
import { showError } from './host';
import { runTest, type ScenarioTest } from './test-run';

const PATTERN = '**/*.elect';
const TYPING_PAUSE_MS = 300;

/** Each file is an item, with its scenarios under it. A file with no block is itself the test. */
export class TestExplorer {
  private readonly controller = tests.createTestController('electionLab', 'Election Lab');
  private readonly scenarios = new WeakMap<TestItem, ScenarioTest>();
  private readonly edited = new Set<TextDocument>();
  private readonly disposables: Disposable[] = [this.controller];
  private pause?: NodeJS.Timeout;
  private discovery?: Promise<unknown>;

  constructor(
    private readonly childModule: string,
    private readonly server: LanguageClient,
  ) {
    this.controller.createRunProfile('Run', TestRunProfileKind.Run, (request) => this.run(request), true);
    // The rest of the workspace is searched only once the Test Explorer asks.
    this.controller.resolveHandler = async () => void (await (this.discovery ??= this.discover()));
    this.disposables.push(
      workspace.onDidOpenTextDocument((document) => this.listSoon(document)),
      workspace.onDidChangeTextDocument(({ document }) => this.listSoon(document)),
      workspace.onDidCloseTextDocument(({ uri, languageId }) => languageId === LANGUAGE && this.read(uri)),
    );
    workspace.textDocuments.forEach((document) => this.listSoon(document));
  }

  dispose(): void {
    clearTimeout(this.pause);
    Disposable.from(...this.disposables).dispose();
  }

  private async discover(): Promise<void> {
    const watcher = workspace.createFileSystemWatcher(PATTERN);
    this.disposables.push(watcher);
    for (const onEvent of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      onEvent((uri) => this.read(uri));
    for (const uri of await workspace.findFiles(PATTERN, '**/node_modules/**')) await this.read(uri);
  }

  private listSoon(document: TextDocument): void {
    // Other schemes hold old versions of a file, as in a diff.
    if (
      document.languageId !== LANGUAGE ||
      !(document.isUntitled || workspace.fs.isWritableFileSystem(document.uri.scheme))
    )
      return;
    this.edited.add(document);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.listEdited(), TYPING_PAUSE_MS);
  }

  private async listEdited(): Promise<void> {
    const documents = [...this.edited];
    this.edited.clear();
    await Promise.all(documents.map(({ uri }) => this.read(uri)));
  }

  /** From the editor if it has the file open. A file that cannot be read has no tests. */
  private async read(uri: Uri): Promise<void> {
    const id = uri.toString();
    try {
      const open = workspace.textDocuments.find((document) => !document.isClosed && document.uri.toString() === id);
      const text = open?.getText() ?? new TextDecoder().decode(await workspace.fs.readFile(uri));
      this.show(uri, await this.server.sendRequest<ListedScenario[]>(LIST_REQUEST, { text }));
    } catch {
      this.controller.items.delete(id);
    }
  }

  private show(uri: Uri, listed: ListedScenario[]): void {
    const { controller } = this;
    if (listed.length === 0) return controller.items.delete(uri.toString());
    const file =
      controller.items.get(uri.toString()) ?? controller.createTestItem(uri.toString(), posix.basename(uri.path), uri);
    const folder = posix.dirname(workspace.asRelativePath(uri));
    file.description = folder === '.' ? undefined : folder;
    file.range = undefined;
    this.scenarios.delete(file);
    const children = new Map<string, TestItem>();
    for (const [index, { name, range }] of listed.entries()) {
      // An ID may not be empty.
      const id = `"${name}"`;
      const item = name === undefined ? file : (file.children.get(id) ?? controller.createTestItem(id, name, uri));
      item.range = this.server.protocol2CodeConverter.asRange(range);
      this.scenarios.set(item, { item, uri, scenario: name });
      if (item !== file) children.set(id, Object.assign(item, { sortText: String(index).padStart(6, '0') }));
    }
    file.children.replace([...children.values()]);
    controller.items.add(file);
  }

  private async run(request: TestRunRequest): Promise<void> {
    const run = this.controller.createTestRun(request);
    try {
      await Promise.all([this.listEdited(), request.include ? undefined : (this.discovery ??= this.discover())]);
      const under = (item: TestItem): ScenarioTest[] =>
        request.exclude?.includes(item)
          ? []
          : [this.scenarios.get(item) ?? itemsOf(item.children).flatMap(under)].flat();
      const queue = (request.include ?? itemsOf(this.controller.items)).flatMap(under);
      for (const { item } of queue) run.enqueued(item);
      for (const test of queue) {
        if (run.token.isCancellationRequested) run.skipped(test.item);
        else await runTest(this.childModule, run, test).catch(showError);
      }
    } finally {
      run.end();
    }
  }
}

function itemsOf(collection: TestItemCollection): TestItem[] {
  return [...collection].map(([, item]) => item);
}
