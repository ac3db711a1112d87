import { fstatSync, writeFileSync } from 'node:fs';
import { reasonFor } from '../../jobs/file-errors';
import { BAD_INPUT } from '../exit-status';

const JSON_VERSION = 1;

/** Where the report for people goes. It gives way to data on standard output, and outlives a full disk there. */
let reportsToErrors = false;
let hasFailed = false;
let isRead = true;

/** Users' text must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function printError(lines: string): void {
  process.stderr.write(`${printable(lines)}\n`);
}

export function remark(message: string): void {
  printError(`elect: ${message}`);
}

/** The command goes on to do what it still can, and then exits with 2. */
export function fail(message: string): void {
  remark(message);
  hasFailed = true;
  process.exitCode = BAD_INPUT;
}

export function exitWith(status: number): void {
  process.exitCode = hasFailed ? BAD_INPUT : status;
}

export function print(lines: string): void {
  if (reportsToErrors) return printError(lines);
  try {
    writeStandardOutput(`${printable(lines)}\n`);
  } catch (error) {
    failStandardOutput(error);
    printError(lines);
  }
}

export function reserveStandardOutput(): void {
  reportsToErrors = true;
}

/** Says whether anybody still reads it. */
export function writeStandardOutput(content: string | Uint8Array): boolean {
  const stats = fstatSync(1);
  // Node's stream would take a write that a full disk cut short for a whole one.
  if (!process.stdout.isTTY && !stats.isFIFO() && !stats.isSocket()) writeFileSync(1, content);
  else if (isRead) process.stdout.write(content);
  return isRead;
}

/** Makes each write wait for a slow reader, where Node would keep it all in memory. */
export function keepPaceWithReader(): void {
  (process.stdout as { _handle?: { setBlocking(blocks: boolean): void } })._handle?.setBlocking(true);
}

export function asJson(content: object): string {
  return `${JSON.stringify({ version: JSON_VERSION, ...content }, undefined, 2)}\n`;
}

/** A reader such as `head` may close the pipe early, which is no fault of the run. */
export function isClosedPipe(error: unknown): boolean {
  return ['EPIPE', 'ECONNRESET'].includes((error as NodeJS.ErrnoException).code ?? '');
}

export function watchStandardStreams(): void {
  process.stdout.on('error', (error) => {
    if (isRead && !isClosedPipe(error)) failStandardOutput(error);
    isRead = false;
  });
  // There is nowhere left to say so.
  process.stderr.on('error', () => undefined);
}

function failStandardOutput(error: unknown): void {
  reportsToErrors = true;
  fail(`cannot write standard output: ${reasonFor(error)}`);
}
