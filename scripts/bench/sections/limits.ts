import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { EXCESSES } from '../excesses';
import { LanguageClient } from '../language-client';
import { attempted, elect, ELECT, folder } from '../processes';
import { Table } from '../report';

const CAP = '--max-old-space-size=512';
const BAD_INPUT = 2;
const THROUGH_LIBRARY = `
  const { run, ScenarioError } = require(process.argv[1]);
  run(require('fs').readFileSync('case.elect', 'utf8')).catch((error) => {
    process.exitCode = error instanceof ScenarioError ? ${BAD_INPUT} : 1;
  });`;

function huge(path: string): void {
  writeFileSync(path, '');
  truncateSync(path, 1e9);
}

function longTraceWithOneByteChanged(path: string): void {
  elect('algorithm lelann; topology ring(999)', '--trace', path);
  const bytes = readFileSync(path);
  bytes[bytes.length - 100] ^= 1;
  writeFileSync(path, bytes);
}

const SHARD = '{"version":1,"format":"elect-shard","checksum":"","shard":';
/** Files that only the command is given: how to make each, and the words that name it. */
const DAMAGED: Record<string, [(path: string) => void, ...string[]]> = {
  'a scenario of 1 GB': [huge, 'run', 'huge.elect'],
  'a trace of 1 GB': [huge, 'export', 'huge.elect-trace', '--format', 'svg'],
  'a long trace with one byte changed': [longTraceWithOneByteChanged, 'export', 'long.elect-trace', '--format', 'svg'],
  'a shard of 1 GB': [huge, 'merge', 'huge.json'],
  'a nested shard': [
    (path) => writeFileSync(path, `${SHARD}${'['.repeat(1e6)}${']'.repeat(1e6)}}`),
    'merge',
    'deep.json',
  ],
};

function refusalTime(...words: string[]): number {
  const { status, seconds, output } = attempted(process.execPath, CAP, ...words);
  if (status === BAD_INPUT) return seconds;
  throw new Error(`${words[0]} did not refuse it: ${output}`);
}

async function timeToError(text: string): Promise<number> {
  const client = new LanguageClient(join(folder, 'case.elect'), CAP);
  try {
    await client.start();
    const began = performance.now();
    // They come again once a topology file has been read.
    if ((await client.open(text)).length === 0) await client.nextDiagnostics();
    return (performance.now() - began) / 1000;
  } finally {
    client.stop();
  }
}

export async function limits(): Promise<void> {
  const table = new Table('Limits', 'Seconds to a refusal, with a heap of 512 MB. The server does not open traces.', [
    'Input',
    'Command',
    'Library',
    'Language server',
  ]);
  const judged = (seconds: number) => table.judge('refusal within a second', seconds, seconds <= 1);
  for (const [name, make] of Object.entries(EXCESSES)) {
    await table.row(name, async () => {
      const files = make();
      for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);
      const times = [
        refusalTime(ELECT, 'run', 'case.elect'),
        refusalTime('-e', THROUGH_LIBRARY, resolve('dist/library.js')),
        ...('run.elect-trace' in files ? [] : [await timeToError(String(files['case.elect']))]),
      ];
      for (const path of Object.keys(files)) rmSync(join(folder, path));
      return times.map(judged);
    });
  }
  for (const [name, [prepare, ...words]] of Object.entries(DAMAGED)) {
    await table.row(name, () => {
      prepare(join(folder, words[1]));
      return [judged(refusalTime(ELECT, ...words))];
    });
  }
}
