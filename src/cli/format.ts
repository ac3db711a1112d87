import { realpathSync } from 'node:fs';
import { parse } from '../language/syntax/parse';
import { locator } from '../model/source';
import { format } from '../service/format';
import { BAD_INPUT } from './exit-status';
import { readScenarioFile, replaceFile } from './files';
import { printable, printProblems } from './sources';

/** The worst status of the files: 1 for one that `check` finds unformatted, and 2 for one that does not parse. */
export function formatFiles(paths: string[], { check }: { check?: boolean }): number {
  return paths.reduce((status, path) => Math.max(status, formatFile(path, check === true)), 0);
}

function formatFile(path: string, check: boolean): number {
  const read = readScenarioFile(path);
  const { text, refusal } = { text: '', refusal: undefined, ...read };
  const { diagnostics } = parse(text);
  // Bytes that are not UTF-8 were replaced in reading, and writing the text back would lose them.
  const reason = refusal ?? (text.includes('\ufffd') ? 'This is not UTF-8 text. Save the file as UTF-8.' : undefined);
  if (reason !== undefined || diagnostics.length > 0) {
    printProblems({ path, text, diagnostics, refusal: reason, locate: locator(text), studies: [], names: [] });
    return BAD_INPUT;
  }
  const formatted = format(text);
  if (formatted === text) return 0;
  if (!check) replaceFile(realpathSync(path), formatted);
  process.stdout.write(printable(`${path}: ${check ? 'not formatted' : 'formatted'}\n`));
  return Number(check);
}
