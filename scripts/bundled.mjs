// Runs a script that imports the source, bundled as the product is: node scripts/bundled.mjs SCRIPT [ARGUMENT…]
import { build } from 'esbuild';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [entry] = process.argv.splice(2, 1);
const outfile = resolve('.cache', `${parse(entry).name}.mjs`);
// CommonJS libraries require Node's own modules, which a bundled module cannot do by itself.
const banner = { js: "const require = (await import('node:module')).createRequire(import.meta.url);" };
await build({
  entryPoints: [entry],
  outfile,
  banner,
  bundle: true,
  // These find files of their own beside their code.
  external: ['esbuild', 'playwright-core'],
  platform: 'node',
  format: 'esm',
  tsconfig: 'tsconfig.json',
});
await import(pathToFileURL(outfile).href);
