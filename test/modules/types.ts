import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { TYPES_FILE, typesFile, type Kit } from '../../src/jobs/modules/starters';

export const kit: Kit = JSON.parse(readFileSync('dist/kit.json', 'utf8'));

export function writeTypes(folder: string): void {
  writeFileSync(join(folder, TYPES_FILE), typesFile(kit));
}

/** Under strict settings, with no other types than the files ask for. */
export function typeErrors(paths: string[], module = ts.ModuleKind.Preserve): string[] {
  const options = { strict: true, noEmit: true, types: [], target: ts.ScriptTarget.ES2023, module };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(paths, options));
  return errors.map(
    ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
  );
}
