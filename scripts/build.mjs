import * as esbuild from 'esbuild';
import { execFileSync } from 'node:child_process';
import { globSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { FOR_NODE } from './for-node.mjs';
import { thirdPartyNotices } from './notices.mjs';

// What reads users' modules is a bundle of its own, so that a run of a built-in algorithm never loads it.
const PARSERS = ['sucrase', 'acorn', 'acorn-walk', '@jridgewell/trace-mapping'];
const parsersApart = {
  name: 'parsers-apart',
  resolveId: (id) => (PARSERS.includes(id) ? { id: './parsers.js', external: true } : null),
};
const parsersTogether = {
  name: 'parsers-together',
  resolveId: (id) => (id === 'parsers' ? id : null),
  load: (id) => (id === 'parsers' ? PARSERS.map((name) => `export * from '${name}';`).join('') : null),
};

const ENTRIES = {
  elect: 'src/cli/start.ts',
  command: 'src/cli/main.ts',
  library: 'src/library/index.ts',
  extension: 'src/extension/main.ts',
  server: 'src/server/main.ts',
  child: 'src/jobs/child/main.ts',
  'child-watchdog': 'src/jobs/child/watchdog.ts',
  'sweep-worker': 'src/jobs/sweep/worker.ts',
  // Piscina starts its threads from a file of this name beside the bundle.
  worker: './node_modules/piscina/dist/worker.js',
  parsers: 'parsers',
};

/** Writes `dist/NAME.js`, and `dist/NAME.PART.HASH.js` for what it loads only on demand. */
async function bundleForNode([name, input]) {
  const { output } = await build({
    ...FOR_NODE,
    input,
    external: ['@napi-rs/nice', 'vscode'],
    plugins: [name === 'parsers' ? parsersTogether : parsersApart],
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: `${name}.js`,
      chunkFileNames: `${name}.[name].[hash].js`,
      postBanner: name === 'elect' ? '#!/usr/bin/env node' : undefined,
      // The command runs as a `vm.Script`, which has `require` and no `import()`.
      dynamicImportInCjs: false,
      minify: true,
    },
  });
  const modules = output.flatMap((chunk) => Object.entries(chunk.modules));
  return [`${name}.js`, modules.filter(([, { renderedLength }]) => renderedLength > 0).map(([path]) => path)];
}

/** Rolldown does not bundle style sheets. */
async function bundleViewer() {
  const { metafile } = await esbuild.build({
    entryPoints: { viewer: 'src/webview/main.tsx' },
    outdir: 'dist',
    target: 'es2024',
    bundle: true,
    minify: true,
    metafile: true,
    logLevel: 'warning',
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  return ['viewer.js', inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path)];
}

for (const stale of globSync(['dist/*.*.js', 'dist/*.bytecode'])) rmSync(stale);
const contents = await Promise.all([...Object.entries(ENTRIES).map(bundleForNode), bundleViewer()]);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(contents));
execFileSync(process.execPath, ['scripts/bytecode.mjs']);
