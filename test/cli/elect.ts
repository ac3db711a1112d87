import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, onTestFinished } from 'vitest';

/** The built command, in a folder of its own whose name has a space and an accent. */
export function commandInFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'élection lab '));
  const script = resolve('dist/elect.js');
  afterAll(() => rmSync(folder, { recursive: true }));

  function write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  }

  function finished(program, words, env = {}) {
    const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ...env } };
    const { status, stdout, stderr } = spawnSync(program, words, options);
    return { status, stdout, stderr };
  }

  return {
    folder,
    write,
    read: (name) => readFileSync(join(folder, name), 'utf8'),

    elect(files, ...words) {
      write(files);
      return finished(process.execPath, [script, ...words]);
    },

    /** A line of Bash in which `elect` is the command. Its temporary files go into the folder. */
    shell: (line) =>
      finished('bash', ['-o', 'pipefail', '-c', `elect() { "$NODE" "$ELECT" "$@"; }; ${line}`], {
        NODE: process.execPath,
        ELECT: script,
        TMPDIR: folder,
      }),

    /** In a process group of its own, as under a terminal. `ended` waits for every process that shares its output. */
    start(...words) {
      const child = spawn(process.execPath, [script, ...words], { cwd: folder, detached: true });
      const exit = new Promise((resolve) => child.on('exit', (status, signal) => resolve(status ?? signal)));
      const ended = Promise.all([exit, text(child.stdout), text(child.stderr)]);
      onTestFinished(() => void child.kill('SIGKILL'));
      return {
        kill: (signal) => child.kill(signal),
        pressCtrlC: () => process.kill(-child.pid, 'SIGINT'),
        ended: ended.then(([status, stdout, stderr]) => ({ status, stdout, stderr })),
      };
    },
  };
}
