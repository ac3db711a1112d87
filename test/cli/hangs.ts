import { spawnSync } from 'node:child_process';

/** Code for a module: it has no loop, and never ends. */
export const SLOW_STEP = "/^(a+)+$/.test('a'.repeat(80) + '!')";

/** Code for a module: it writes its process's ID to the file `pid`. */
export const TELLING = "require('node:fs').writeFileSync('pid', String(globalThis.process.pid))";

/** Where nothing adopts orphans, a dead one stays listed. */
export function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
}
