// Saves the bytecode of the functions that a run calls, for src/cli/start.ts.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

process.argv.push('run', 'examples/tree.elect');
const { parts } = createRequire(import.meta.url)('../dist/elect.js');
process.on('exit', () => {
  for (const [path, { script }] of parts) writeFileSync(`${path}.bytecode`, script.createCachedData());
});
