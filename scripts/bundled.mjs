// Runs a script that imports the source, bundled as the product is: node scripts/bundled.mjs SCRIPT [ARGUMENT…]
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { FOR_NODE } from './for-node.mjs';

const [input] = process.argv.splice(2, 1);
const { name } = parse(input);
await build({
  ...FOR_NODE,
  input,
  // These find files of their own beside their code.
  external: ['rolldown', 'playwright-core', 'prettier', '@napi-rs/nice'],
  output: { dir: '.cache', entryFileNames: `${name}.mjs`, chunkFileNames: `${name}.[name].mjs` },
});
await import(pathToFileURL(resolve('.cache', `${name}.mjs`)).href);
