import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

type Body = (exports: object, require: (id: string) => unknown, file: string, folder: string) => void;

/** The parts of the command's bundle that have been loaded, by path. */
export const parts = new Map<string, { script: Script; exports: object }>();

/**
 * Like `require`, but with the bytecode that the build saved for the parts of a small run: compiling would be half of it.
 * V8 ignores bytecode from another of its versions.
 */
function load(id: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The bundle names what it needs.
  if (!id.startsWith('./command.')) return require(id);
  const filename = join(__dirname, id);
  let part = parts.get(filename);
  if (part === undefined) {
    const source = `(function (exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    const bytecode = `${filename}.bytecode`;
    const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
    part = { script: new Script(source, { filename, cachedData }), exports: {} };
    parts.set(filename, part);
    (part.script.runInThisContext() as Body)(part.exports, load, filename, __dirname);
  }
  return part.exports;
}

// Before 22 the command would fail with a message that names some missing function.
if (parseInt(process.versions.node) >= 22) load('./command.js');
else {
  console.error(`elect: This is Node ${process.versions.node}. Install Node 26 or later.`);
  process.exitCode = 2;
}
