// Whatever is timed runs in a fresh process, so that it finds the compiler neither warmed nor muddled by another.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { FOR_NODE } from '../for-node.mjs';
import { countsCpu } from './options';
import type { Probes, Timing } from './probes';
import { median } from './report';

const MOST_SECONDS = 60;
export const ELECT = resolve('dist/elect.js');
const REPORT_MEMORY = ['--import', pathToFileURL('scripts/bench/peak-memory.mjs').href];

/** Where the processes run. */
export const folder = mkdtempSync(join(tmpdir(), 'elect-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

await build({ ...FOR_NODE, input: 'scripts/bench/probes.ts', output: { dir: folder, format: 'cjs' } });

export const repeated = (times: number, measure: () => number): number =>
  median(Array.from({ length: times }, measure));

/** A whole process, from its start to its end. */
export function attempted(program: string, ...words: string[]) {
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: 1000 * MOST_SECONDS,
    killSignal: 'SIGKILL',
  });
  const output = error?.message ?? (stderr || stdout);
  return { seconds: (performance.now() - began) / 1000, status, stdout, stderr, output };
}

/** The same, of one that must succeed. */
export function timed(program: string, ...words: string[]): { seconds: number; stdout: string; stderr: string } {
  const ended = attempted(program, ...words);
  if (ended.status !== 0) throw new Error(`${program}: ${ended.output}`);
  return ended;
}

/** The built command on a scenario. */
export function elect(scenario: string, ...options: string[]) {
  writeFileSync(join(folder, 'case.elect'), scenario);
  const { seconds, stdout } = timed(process.execPath, ELECT, 'run', 'case.elect', '--json', ...options);
  return { seconds, result: JSON.parse(stdout).results[0] };
}

const megabytesIn = (stderr: string): number => Number(stderr.trim().split('\n').at(-1));

/** The built command, with the peak of its memory, which slows its start to ask for. */
export function weighed(scenario: string, ...options: string[]) {
  writeFileSync(join(folder, 'case.elect'), scenario);
  const words = [...REPORT_MEMORY, ELECT, 'run', 'case.elect', '--json', ...options];
  const { seconds, stdout, stderr } = timed(process.execPath, ...words);
  return { seconds, megabytes: megabytesIn(stderr), result: JSON.parse(stdout).results[0] };
}

/** One of the probes, without the start of its process. */
export function probe<Name extends keyof Probes>(
  name: Name,
  ...given: Parameters<Probes[Name]>
): ReturnType<Probes[Name]> & { seconds: number; megabytes: number } {
  const { stdout, stderr } = timed(process.execPath, ...REPORT_MEMORY, 'probes.js', name, JSON.stringify(given));
  const found: Timing = JSON.parse(stdout);
  return {
    ...(found as ReturnType<Probes[Name]>),
    seconds: countsCpu ? found.cpu : found.clock,
    megabytes: megabytesIn(stderr),
  };
}
