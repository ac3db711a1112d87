// The language server, over a real connection.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lsp from 'vscode-languageserver-protocol/node';
import { LanguageClient } from '../language-client';
import { NETWORK_TEXTS } from '../network-texts';
import { folder } from '../processes';
import { median, spell, Table } from '../report';

const WARM_UP = 4;
const EDITS = 11;

const DEFAULTS = ['topology ring(size)', 'ids random', 'delay uniform(0, 2)', 'expect leaders = 1'];
const ALGORITHMS = ['chang-roberts', 'peterson', 'lelann', 'extinction(wave: tarry)', 'franklin'];

function manyScenarios(lines: number): string[] {
  const text = ['let size = 16', ...DEFAULTS];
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

function namingFile(links: number): string[] {
  writeFileSync(join(folder, `${links}.graphml`), NETWORK_TEXTS.graphml(links));
  return [`topology file("${links}.graphml")`, 'algorithm extinction'];
}

/** Each with its usual size. */
const FILES: Record<string, [(size: number) => string[], number]> = {
  lines: [manyScenarios, 1000],
  'points of a sweep': [
    (points) => [`vary size in 1..${points / ALGORITHMS.length}`, `vary algorithm in ${ALGORITHMS}`, ...DEFAULTS],
    1000,
  ],
  'processes, with a range of IDs and of initiators': [
    (n) => [`topology ring(${n})`, 'algorithm chang-roberts', `ids [1..${n}]`, `initiators [1..${n / 2}]`],
    500_000,
  ],
  'links in a GraphML file': [namingFile, 20_000],
};

/** Seconds from the opening or an edit to its answer. Edits type and delete part of a default, which every scenario inherits. */
async function measure(lines: string[]): Promise<Record<'opening' | 'diagnostics' | 'completion', number>> {
  const client = new LanguageClient(join(folder, 'open.elect'));
  const { connection, uri } = client;
  let version = 0;
  try {
    await client.start();
    const began = performance.now();
    const [problem] = await client.open(`expect time >= 0\n${lines.join('\n')}\n`);
    if (problem) throw new Error(JSON.stringify(problem.message));
    const opening = (performance.now() - began) / 1000;
    // They come again once a topology file has been read.
    if (lines[0].includes('file(')) await client.nextDiagnostics();

    const afterEdits = async (answer: (checked: Promise<unknown>) => Promise<unknown>): Promise<number> => {
      const times: number[] = [];
      for (let edit = 0; edit < WARM_UP + EDITS; edit++) {
        const [checked, start] = [client.nextDiagnostics(), performance.now()];
        await connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
          textDocument: { uri, version: ++version },
          contentChanges: [{ range: lsp.Range.create(0, 15, 0, 16), text: version % 2 ? ' ' : '0' }],
        });
        await answer(checked);
        times.push((performance.now() - start) / 1000);
        await checked;
      }
      return median(times.slice(WARM_UP));
    };
    const cursor = { textDocument: { uri }, position: { line: 0, character: 15 } };
    return {
      opening,
      diagnostics: await afterEdits((checked) => checked),
      completion: await afterEdits(() => connection.sendRequest(lsp.CompletionRequest.type, cursor)),
    };
  } finally {
    client.stop();
  }
}

export async function server(): Promise<void> {
  const table = new Table(
    'The language server',
    'Milliseconds to the first diagnostics / to those after an edit / to completion after an edit: at a tenth of the size, the size, and ten times it.',
    ['File', 'Small', 'Usual', 'Large', 'Growth'],
  );
  for (const [name, [lines, usual]] of Object.entries(FILES)) {
    await table.row(`${spell(usual)} ${name}`, async () => {
      const sizes = [];
      for (const work of [usual / 10, usual, usual * 10]) sizes.push({ work, times: await measure(lines(work)) });
      return [
        ...sizes.map(({ times }) =>
          Object.values(times)
            .map((seconds) => Math.round(1000 * seconds))
            .join(' / '),
        ),
        table.growth(sizes.map(({ work, times }) => ({ work, seconds: times.diagnostics }))),
      ];
    });
  }
}
