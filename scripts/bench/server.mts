// Times the language server over a real connection: npm run bench:server
import { spawn } from 'node:child_process';
import { cpus } from 'node:os';
import * as lsp from 'vscode-languageserver-protocol/node';

const WARM_UP = 10;
const EDITS = 40;

const DEFAULTS = ['let size = 16', 'topology ring(size)', 'ids random', 'delay uniform(0, 2)', 'expect leaders = 1'];
const ALGORITHMS = ['chang-roberts', 'peterson', 'lelann', 'extinction(wave: tarry)', 'franklin'];

function manyScenarios(lines: number): string[] {
  const text = [...DEFAULTS];
  for (let index = 0; text.length < lines; index++) {
    text.push(
      `scenario "Case ${index}" {`,
      `  let size = ${8 + (index % 50)}`,
      `  algorithm ${ALGORITHMS[index % ALGORITHMS.length]}`,
      '  initiators 1, 3 at 2.5 # a late one',
      '  expect messages <= 4 * n * (k + log2(n))',
      '}',
      '',
    );
  }
  return text;
}

const FILES: Record<string, string[]> = {
  '100 lines': manyScenarios(100),
  '10,000 lines': manyScenarios(10_000),
  'a sweep of 1,000 points': [
    'vary size in 11..210',
    `vary algorithm in ${ALGORITHMS.join(', ')}`,
    ...DEFAULTS.slice(1),
    'runs 100',
    'plot messages by size',
  ],
  'ring(5000000)': ['topology ring(5000000)', 'algorithm chang-roberts', 'ids random'],
};

const server = spawn(process.execPath, [process.argv[2] ?? 'dist/server.js', '--stdio']);
const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
let onDiagnostics = (diagnostics: lsp.Diagnostic[]): unknown => diagnostics;
connection.onNotification(
  lsp.PublishDiagnosticsNotification.type,
  ({ diagnostics }) => void onDiagnostics(diagnostics),
);
connection.listen();
await connection.sendRequest(lsp.InitializeRequest.type, { processId: process.pid, rootUri: null, capabilities: {} });

const published = () => new Promise<lsp.Diagnostic[]>((resolve) => (onDiagnostics = resolve));

/** From the edit to its answer. Edits type and delete a half-typed default, which every scenario inherits. */
async function measure(name: string, lines: string[]): Promise<string[]> {
  const uri = `untitled:${name}`;
  const opened = published();
  const began = performance.now();
  const textDocument = { uri, languageId: 'elect', version: 0, text: `expect time >= 0\n${lines.join('\n')}\n` };
  await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
  const [problem] = await opened;
  if (problem) throw new Error(`${name}: ${problem.message}`);
  const first = performance.now() - began;

  const times = { diagnostics: [] as number[], completion: [] as number[] };
  for (const feature of ['diagnostics', 'completion'] as const) {
    for (let edit = 0; edit < WARM_UP + EDITS; edit++) {
      const checked = published();
      const start = performance.now();
      await connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
        textDocument: { uri, version: ++textDocument.version },
        contentChanges: [{ range: lsp.Range.create(0, 15, 0, 16), text: edit % 2 === 0 ? ' ' : '0' }],
      });
      const position = { line: 0, character: 15 };
      await (feature === 'completion'
        ? connection.sendRequest(lsp.CompletionRequest.type, { textDocument: { uri }, position })
        : checked);
      if (edit >= WARM_UP) times[feature].push(performance.now() - start);
      await checked;
    }
  }
  return [name, first.toFixed(0), ...Object.values(times).map(summary)];
}

function summary(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  return [0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)].toFixed(1)).join(' / ');
}

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}. Milliseconds: median / 95th percentile.\n`,
);
console.log('| File | Opening | Diagnostics | Completion |\n| --- | --- | --- | --- |');
for (const [name, lines] of Object.entries(FILES)) console.log(`| ${(await measure(name, lines)).join(' | ')} |`);
connection.dispose();
server.kill();
