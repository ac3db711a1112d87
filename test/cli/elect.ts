import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

/** The built command, in a folder of its own whose name has a space and an accent. */
export function commandInFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'élection lab '));
  const script = resolve('dist/elect.js');
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    start: (...words) => spawn(process.execPath, [script, ...words], { cwd: folder }),
    elect(files, ...words) {
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
      const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...words], {
        cwd: folder,
        encoding: 'utf8',
      });
      return { status, stdout, stderr };
    },
  };
}
