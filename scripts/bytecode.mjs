// Saves the bytecode of the functions that a run calls, for src/cli/start.ts.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const BYTECODE = 'dist/command.bytecode';

writeFileSync(BYTECODE, '');
process.argv.push('run', 'examples/tree.elect');
const { command } = createRequire(import.meta.url)('../dist/elect.js');
process.on('exit', () => writeFileSync(BYTECODE, command.createCachedData()));
