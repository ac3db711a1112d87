import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import * as lsp from 'vscode-languageserver-protocol/node';
import { PREVIEW_REQUEST, SCENARIOS_REQUEST } from '../../src/service/contract';

const uri = 'untitled:Untitled-1';
const textDocument = { uri };

let server: ChildProcessWithoutNullStreams;
let connection: lsp.ProtocolConnection;
let published: lsp.PublishDiagnosticsParams[];

beforeEach(async () => {
  server = spawn(process.execPath, ['dist/server.js', '--stdio']);
  connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  published = [];
  connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => void published.push(params));
  connection.listen();
  const client = { processId: process.pid, rootUri: null, capabilities: {} };
  await connection.sendRequest(lsp.InitializeRequest.type, client);
  await connection.sendNotification(lsp.InitializedNotification.type, {});
});

afterEach(() => {
  connection.dispose();
  server.kill();
});

function open(text: string, at = uri): Promise<void> {
  return connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
    textDocument: { uri: at, languageId: 'elect', version: 1, text },
  });
}

function edit(version: number, { range, newText }: lsp.TextEdit): Promise<void> {
  return connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
    textDocument: { uri, version },
    contentChanges: [{ range, text: newText }],
  });
}

async function diagnosticsOf(version: number | undefined): Promise<lsp.Diagnostic[] | undefined> {
  const find = () => published.find((params) => params.version === version);
  await expect.poll(find).toBeDefined();
  return find()?.diagnostics;
}

test.each([
  ['textDocument/completion', { label: 'size' }],
  ['textDocument/signatureHelp', { activeParameter: 0 }],
  ['textDocument/hover', { range: lsp.Range.create(1, 14, 1, 18) }],
  ['textDocument/inlayHint', { label: '8 processes, 8 links' }],
  ['textDocument/documentSymbol', { name: 'topology' }],
  ['textDocument/definition', { range: lsp.Range.create(0, 4, 0, 8) }],
  ['textDocument/references', { range: lsp.Range.create(1, 14, 1, 18) }],
  ['textDocument/rename', { changes: { [uri]: Array(2).fill(expect.objectContaining({ newText: 'count' })) } }],
  ['textDocument/semanticTokens/full', { data: expect.arrayContaining([8]) }],
  ['textDocument/formatting', { newText: 'let size = 8\ntopology ring(size)\n' }],
  [PREVIEW_REQUEST, { title: 'ring(8)', svg: expect.stringContaining('>8</text>') }],
])('it answers %s', async (method, expected) => {
  await open('let size=8\ntopology ring(size)');
  const where = { textDocument, position: { line: 1, character: 15 }, range: lsp.Range.create(0, 0, 2, 0) };
  const answer = await connection.sendRequest(method, { ...where, context: {}, newName: 'count' });
  expect([answer].flat()).toContainEqual(expect.objectContaining(expected));
});

test('a huge network is described, and not drawn', async () => {
  await open('topology ring(5000000)');
  expect(await connection.sendRequest(PREVIEW_REQUEST, { textDocument, position: { line: 0, character: 0 } })).toEqual({
    title: 'ring(5000000)',
    size: '5,000,000 processes, 5,000,000 links',
  });
});

test('it follows the files that a scenario names, and never runs a module', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'élection lab #'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [scenario, network, module] = ['a.elect', 'net.csv', 'mine.js'].map((name) =>
    pathToFileURL(join(folder, name)),
  );
  await writeFile(module, 'process.exit(9);');
  await open('topology file("net.csv")\nalgorithm "./mine.js"\ninitiators 3', scenario.href);
  expect(await diagnosticsOf(1)).toMatchObject([{ message: expect.stringContaining('no file net.csv') }]);

  async function save(text: string) {
    await writeFile(network, text);
    const changes = [{ uri: network.href, type: lsp.FileChangeType.Changed }];
    await connection.sendNotification(lsp.DidChangeWatchedFilesNotification.type, { changes });
  }
  const named = { textDocument: { uri: scenario.href } };
  const hover = () => connection.sendRequest(lsp.HoverRequest.type, { ...named, position: { line: 0, character: 17 } });
  await save('source,target\n1,2\n');
  await expect.poll(() => published.at(-1).diagnostics).toMatchObject([{ message: expect.stringContaining('ID 3') }]);

  await save('source,target\n1,2\n2,3\n3,3\n');
  // The server answers while another process reads the file.
  expect(JSON.stringify(await hover())).not.toContain('2 links');
  await expect
    .poll(async () => (await hover())?.contents.value)
    .toMatch(/3 processes, 2 links, diameter 2.*CSV.*loop/s);
  await expect.poll(() => published.at(-1).diagnostics).not.toContainEqual(expect.objectContaining({ severity: 1 }));

  const links = await connection.sendRequest(lsp.DocumentLinkRequest.type, named);
  expect(links?.map(({ target }) => target)).toEqual([network.href, module.href]);
});

test('a misspelt name is reported, and its quick fix clears the report', async () => {
  await open('topology ring(8)\nalgorithm cheng-robert\n');
  const range = lsp.Range.create(1, 10, 1, 22);
  expect(await diagnosticsOf(1)).toMatchObject([{ range, message: expect.stringContaining('chang-roberts') }]);

  const context = { diagnostics: [] };
  const actions = await connection.sendRequest(lsp.CodeActionRequest.type, { textDocument, range, context });
  const cure = { range, newText: 'chang-roberts' };
  expect(actions).toMatchObject([{ kind: 'quickfix', edit: { changes: { [uri]: [cure] } } }]);
  await edit(2, cure);
  expect(await diagnosticsOf(2)).toEqual([]);
});

test('typed a key at a time, a scenario ends with the diagnostics of its last version', async () => {
  const text = 'topology ring(5_000_000); algorithm lelann; channels unordered';
  await open('');
  for (const [column, key] of [...text].entries()) {
    await edit(column + 2, lsp.TextEdit.insert({ line: 0, character: column }, key));
  }
  expect(await diagnosticsOf(text.length + 1)).toMatchObject([{ severity: lsp.DiagnosticSeverity.Warning }]);
});

test('it lists the scenarios and puts lenses on each', async () => {
  await open('topology ring(3)\nscenario "A" { algorithm lelann }\nscenario "B" { algorithm peterson }');
  const lenses = await connection.sendRequest(lsp.CodeLensRequest.type, { textDocument });
  expect(lenses?.map(({ command }) => command?.arguments)).toEqual([
    [uri, 'A'],
    [uri, 'A'],
    [uri, 'B'],
    [uri, 'B'],
    [uri],
  ]);
  const choices = await connection.sendRequest(SCENARIOS_REQUEST, {
    textDocument,
    position: { line: 2, character: 3 },
  });
  expect(choices).toMatchObject({ scenarios: [{ name: 'A' }, { name: 'B' }], current: 'B' });
});

test('a closed document loses its diagnostics and its lenses', async () => {
  await open('topology');
  expect(await diagnosticsOf(1)).not.toEqual([]);
  await connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, { textDocument });
  expect(await diagnosticsOf(undefined)).toEqual([]);
  expect(await connection.sendRequest(lsp.CodeLensRequest.type, { textDocument })).toBeNull();
});

test('it exits cleanly when asked', async () => {
  const exit = once(server, 'exit');
  await connection.sendRequest(lsp.ShutdownRequest.type);
  await connection.sendNotification(lsp.ExitNotification.type);
  expect(await exit).toEqual([0, null]);
});
