import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ELECT = resolve('dist/elect.js');

/** Where the commands run. */
export const folder = mkdtempSync(join(tmpdir(), 'elect-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const median = (values: number[]): number => values.toSorted((one, other) => one - other)[values.length >> 1];

export const repeated = (times: number, measure: () => number): number =>
  median(Array.from({ length: times }, measure));

export function seconds(work: () => void): number {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

/** A whole process, from its start to its end. */
export function timed(program: string, ...words: string[]): { seconds: number; stdout: string; stderr: string } {
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`${program} ${words.join(' ')}: ${error?.message ?? (stderr || stdout)}`);
  return { seconds: (performance.now() - began) / 1000, stdout, stderr };
}

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The built command on a scenario. */
export function elect(scenario: string, ...options: string[]) {
  writeFileSync(join(folder, 'case.elect'), scenario);
  const { seconds, stdout } = timed(process.execPath, ELECT, 'run', 'case.elect', '--json', ...options);
  return { seconds, result: JSON.parse(stdout).results[0] };
}

export function peakMegabytes(scenario: string, ...options: string[]): number {
  writeFileSync(join(folder, 'case.elect'), scenario);
  const { stderr } = timed(process.execPath, '--import', REPORT_MEMORY, ELECT, 'run', 'case.elect', ...options);
  return Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
}

export function row(...cells: (string | number)[]): void {
  console.log(
    `| ${cells.map((cell) => (typeof cell === 'number' ? Number(cell.toPrecision(3)) : cell)).join(' | ')} |`,
  );
}

export function heading(title: string, ...columns: string[]): void {
  console.log(`\n${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}
