import { spawn } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as lsp from 'vscode-languageserver-protocol/node';
import { isBusy, JobRunner } from '../../src/jobs/child/runner';
import { SCENARIOS_REQUEST } from '../../src/service/contract';
import { commandInFolder } from '../cli/elect';
import { marked, onWinning, RING, STARTER, starterWith } from './folder';

const { folder, elect } = commandInFolder();
const LOGGING = starterWith('process.lose();', "console.log('lost', process.id); process.lose();");
const HOG = onWinning('Array.from({ length: 1e7 }, () => ({ a: [] }));');
const THREADED = `${RING}; runs 20_000`;
const lowerHeapLimit = () => vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=48');
const runCommand = (module: string, text = RING, ...words: string[]) =>
  elect({ 'mine.ts': module, 'test.elect': text }, 'run', 'test.elect', ...words);

afterEach(() => void vi.unstubAllEnvs());

/** What the editor's panel shows once a job has ended, and what its module printed. */
async function inEditor(begin: (runner: JobRunner) => void) {
  const told = { view: undefined, printed: '' };
  const runner = new JobRunner(
    'dist/child.js',
    ({ view }) => (told.view = view),
    (text) => (told.printed += text),
  );
  onTestFinished(() => runner.dispose());
  begin(runner);
  await expect.poll(() => isBusy(told.view)).toBe(false);
  return told;
}
const job = (text: string, code?) => (runner: JobRunner) =>
  runner.start({ text, fileName: 'test.elect', folder, code });

describe('the command', () => {
  test('prints a fault with its file, line, column and source, and exits with 2', () => {
    const { text, line, column } = marked(onWinning('process.‸send(7, token);'));
    const report = `mine.ts:${line}:${column}: Process 1 has no port 7.\n        process.send(7, token);\n                ^^^^\n`;
    expect(runCommand(text)).toMatchObject({ status: 2, stderr: report });
    expect(runCommand(text, THREADED, '--jobs', '2')).toMatchObject({ status: 2, stderr: report });
  });

  test('reports a fault in a bound, which is outside any run', () => {
    const bound = "bounds: [{ metric: 'time', relation: 'at most', formula: 'n', value: (run) => run.no.‸n }], kinds";
    const { text, line, column } = marked(starterWith('kinds', bound));
    expect(runCommand(text)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`mine.ts:${line}:${column}: `),
    });
  });

  test('keeps prints out of the JSON, and shows each once, in the order of the clock', () => {
    const { status, stdout, stderr } = runCommand(
      LOGGING,
      `${RING}; delay synchronous`,
      '--json',
      '--html',
      'run.html',
    );
    expect([status, JSON.parse(stdout).results[0].leader]).toEqual([0, 1]);
    expect(stderr).toBe([2, 3, 4, 3, 4, 4].map((id) => `lost ${id}\n`).join(''));
  });

  test.each([
    [
      'in a loop',
      onWinning('for (const all = []; ; ) all.push({});'),
      RING,
      /^mine.ts:\d+:7: This loop keeps taking memory/,
    ],
    ['in one call', HOG, RING, /^elect: The simulator ran out of memory[^\n]*\n$/],
    ['in a thread', HOG, THREADED, /^elect: [^\n]*out of memory[^\n]*\n$/],
  ])('outlives a memory hog %s', (_, module, text, report) => {
    lowerHeapLimit();
    expect(runCommand(module, text)).toMatchObject({ status: 2, stderr: expect.stringMatching(report) });
  });
});

describe("the editor's job", () => {
  test('runs the unsaved text of a module, in its threads too, and passes its prints on', async () => {
    runCommand('throw new Error("stale")');
    const unsaved = { [join(folder, 'mine.ts')]: LOGGING };
    const told = await inEditor(job(RING, { unsaved }));
    expect(told.view).toMatchObject({ runs: [{ result: { leader: 1 }, tracing: { state: 'recorded' } }] });
    await expect.poll(() => told.printed).toMatch(/^(lost \d\n)+$/);
    expect(JSON.stringify((await inEditor(job(THREADED, { unsaved }))).view)).toContain('"runs":20000');
  });

  test('outlives a memory hog, with no crash dump among the prints', async () => {
    runCommand(STARTER);
    lowerHeapLimit();
    const told = await inEditor(job(RING, { unsaved: { [join(folder, 'mine.ts')]: HOG } }));
    expect(told).toMatchObject({
      printed: '',
      view: { problems: [{ message: expect.stringContaining('ran out of memory') }] },
    });
  });
});

describe("a user's code", () => {
  const witness = join(folder, 'ran');
  /** Leaves a trace, a shard and a module that tells when it is run. */
  function prepare() {
    const module = `require('node:fs').writeFileSync(${JSON.stringify(witness)}, '');${STARTER}`;
    runCommand(module, RING, '--trace', 'run.elect-trace');
    const shard = runCommand(module, `${RING}; runs 10`, '--shard', '1/1').stdout;
    // This fails unless the module does tell.
    rmSync(witness);
    return shard;
  }
  afterEach(() => expect(existsSync(witness)).toBe(false));

  test('does not run in `validate`, `merge` or the export of a trace', () => {
    const shard = prepare();
    const uses = `${RING.replace('";', '"(3);')}; announce; expect messages.token > rounds; crash 2`;
    expect(elect({ 'test.elect': uses }, 'validate', 'test.elect')).toMatchObject({ status: 0, stderr: '' });
    expect(elect({ shard }, 'merge', 'shard', '--html', 'merged.html').status).toBe(0);
    expect(elect({}, 'export', 'run.elect-trace', '--format', 'jsonl').status).toBe(0);
    const missing = elect({ 'test.elect': RING.replace('mine', 'absent') }, 'validate', 'test.elect');
    expect(missing).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('test.elect:1:11: There is no file ./absent.ts.'),
    });
  });

  test('does not run on opening a trace, or in an untrusted workspace, where built-in algorithms do', async () => {
    prepare();
    const bytes = readFileSync(join(folder, 'run.elect-trace'));
    expect((await inEditor((runner) => runner.open('run.elect-trace', bytes))).view.state).toBe('finished');
    expect((await inEditor(job(RING, 'untrusted'))).view.problems).toMatchObject([
      { message: expect.stringContaining('Restricted Mode') },
    ]);
    expect((await inEditor(job('algorithm lelann; topology ring(3)', 'untrusted'))).view.state).toBe('finished');
  });

  test('does not run in the language server, which reports a module for as long as it is missing', async () => {
    prepare();
    const server = spawn(process.execPath, ['dist/server.js', '--stdio']);
    const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
    onTestFinished(() => void (connection.dispose(), server.kill()));
    let messages: string[] | undefined;
    connection.onNotification(lsp.PublishDiagnosticsNotification.type, ({ diagnostics }) => {
      messages = diagnostics.map(({ message }) => message);
    });
    connection.listen();
    await connection.sendRequest(lsp.InitializeRequest.type, {
      processId: process.pid,
      rootUri: null,
      capabilities: {},
    });

    const text = 'topology ring(3)\nscenario "A" { algorithm "./mine.ts" }\nscenario "B" { algorithm "./later.ts" }';
    const textDocument = { uri: pathToFileURL(join(folder, 'test.elect')).href, languageId: 'elect', version: 1, text };
    await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
    await expect.poll(() => messages).toEqual([expect.stringContaining('There is no file ./later.ts.')]);
    const choices = await connection.sendRequest(SCENARIOS_REQUEST, {
      textDocument,
      position: { line: 1, character: 0 },
    });
    expect(choices).toMatchObject({ scenarios: [{ name: 'A' }, { name: 'B' }], current: 'A' });

    writeFileSync(join(folder, 'later.ts'), '');
    const changes = [{ uri: pathToFileURL(join(folder, 'later.ts')).href, type: lsp.FileChangeType.Created }];
    await connection.sendNotification(lsp.DidChangeWatchedFilesNotification.type, { changes });
    await expect.poll(() => messages).toEqual([]);
  });
});
