import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'command.js');

/**
 * The command's bundle, with the bytecode that the build saved for it: compiling would be half of a small run.
 * V8 ignores bytecode from another of its versions.
 */
export const command = new Script(`(function (require, __dirname) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: readFileSync(join(__dirname, 'command.bytecode')),
});

(command.runInThisContext() as (load: NodeJS.Require, folder: string) => void)(require, __dirname);
