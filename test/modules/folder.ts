import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { planJob } from '../../src/jobs/plan';
import { runStudy } from '../../src/jobs/study';
import { inThisThread } from '../../src/jobs/sweep/executors';

export const STARTER = readFileSync('examples/my-election.ts', 'utf8');
export const RING = 'algorithm "./mine.ts"; topology ring(4)';

/** The starter with one piece of its text replaced. */
export function starterWith(piece: string, replacement: string): string {
  if (!STARTER.includes(piece)) throw new Error(`The starter has no ${piece}`);
  return STARTER.replace(piece, () => replacement);
}

/** The starter, with other code where it would win. */
export const onWinning = (code: string): string => starterWith('process.win();', code);

/** Parts a text from the `‸` in it, which marks where a fault must be reported. */
export function marked(text: string) {
  const lines = text.slice(0, text.indexOf('‸')).split('\n');
  return { text: text.replace('‸', ''), line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function moduleFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'élection (lab) '));
  afterAll(() => rmSync(folder, { recursive: true }));

  function plan(files: Record<string, string>, text = RING) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return planJob({ text, fileName: join(folder, 'test.elect') });
  }

  async function run(files: Record<string, string>, text = RING) {
    const { studies, diagnostics } = plan(files, text);
    if (studies.length === 0) throw new Error(diagnostics[0].message);
    return runStudy(studies[0], { executorFor: async () => inThisThread() });
  }
  return { folder, plan, run };
}
