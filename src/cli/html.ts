import { randomBytes } from 'node:crypto';
import { accessSync, constants, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { traceScenario } from '../jobs/trace';
import type { RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import { standalonePage } from '../protocol/page';
import { replaceFile } from './files';

/** Finds a bad target before the runs, which may be long. */
export function checkTarget(option: string, path: string, inputs: string[]): void {
  if (path.toLowerCase().endsWith('.elect') || inputs.some((input) => resolve(input) === resolve(path))) {
    throw new Error(`${option} would overwrite the scenario file ${path}`);
  }
  try {
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new Error(`cannot write ${path}: its folder is missing or read-only`, { cause: error });
  }
}

export function writePage(path: string, inputs: string[], runs: { scenario: Scenario; result: RunResult }[]): void {
  const bundled = (name: string): string => readFileSync(join(__dirname, name), 'utf8');
  const page = standalonePage({
    nonce: randomBytes(18).toString('base64'),
    script: bundled('viewer.js'),
    style: bundled('viewer.css'),
    fileName: inputs.map((input) => basename(input)).join(', '),
    runs: runs.map(({ scenario, result }) => ({ result, tracing: traceScenario(scenario) })),
  });
  replaceFile(path, page);
}
