import { parse } from '../language/syntax/parse';
import { format } from '../service/format';
import { BAD_INPUT } from './exit-status';
import { Output } from './output/output';
import { print } from './output/terminal';
import { printProblems } from './problems';
import { isBad, readSource } from './sources';

/** The worst status of the files: 1 for one that `check` finds unformatted, and 2 for one that does not parse. */
export function formatFiles(paths: string[], { check }: { check?: boolean }): number {
  return paths.reduce((status, path) => Math.max(status, formatFile(path, check === true)), 0);
}

function formatFile(path: string, check: boolean): number {
  const source = readSource(path);
  const { text } = source;
  source.diagnostics = parse(text).diagnostics;
  // Bytes that are not UTF-8 were replaced in reading, and writing the text back would lose them.
  if (text.includes('\ufffd')) source.refusal = 'This is not UTF-8 text. Save the file as UTF-8.';
  if (isBad(source) || source.diagnostics.length > 0) {
    printProblems(source);
    return BAD_INPUT;
  }
  const formatted = format(text);
  if (formatted === text) return 0;
  if (!check && !new Output(path).replace(formatted)) return BAD_INPUT;
  print(`${path}: ${check ? 'not formatted' : 'formatted'}`);
  return Number(check);
}
