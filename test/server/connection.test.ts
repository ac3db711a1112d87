import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, beforeEach, expect, test } from 'vitest';
import * as lsp from 'vscode-languageserver-protocol/node';
import { SCENARIOS_REQUEST } from '../../src/service/contract';

const uri = 'untitled:Untitled-1';
const textDocument = { uri };

let server: ChildProcessWithoutNullStreams;
let connection: lsp.ProtocolConnection;
let capabilities: lsp.ServerCapabilities;
let published: lsp.PublishDiagnosticsParams[];

beforeEach(async () => {
  server = spawn(process.execPath, ['dist/server.js', '--stdio']);
  connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  published = [];
  connection.onNotification(lsp.PublishDiagnosticsNotification.type, (params) => void published.push(params));
  connection.listen();
  const client = { processId: process.pid, rootUri: null, capabilities: {} };
  ({ capabilities } = await connection.sendRequest(lsp.InitializeRequest.type, client));
  await connection.sendNotification(lsp.InitializedNotification.type, {});
});

afterEach(() => {
  connection.dispose();
  server.kill();
});

function open(text: string): Promise<void> {
  return connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
    textDocument: { uri, languageId: 'elect', version: 1, text },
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

test('it declares what it serves', () => {
  expect(Object.keys(capabilities)).toEqual(['textDocumentSync', 'codeLensProvider', 'codeActionProvider']);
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
