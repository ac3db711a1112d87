import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { thirdPartyNotices } from './notices.mjs';

// What reads users' modules is a bundle of its own, so that a run of a built-in algorithm never loads it.
const PARSERS = ['sucrase', 'acorn', 'acorn-walk', '@jridgewell/trace-mapping'];
const parsersApart = {
  name: 'parsers-apart',
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^(${PARSERS.join('|')})$`) }, () => ({ path: './parsers.js', external: true }));
  },
};

const node = {
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  mainFields: ['module', 'main'],
  external: ['@napi-rs/nice'],
  // The command runs as a `vm.Script`, which has `require` and no `import()`.
  supported: { 'dynamic-import': false },
};
const bundles = [
  {
    ...node,
    stdin: { contents: PARSERS.map((name) => `export * from '${name}';`).join(''), resolveDir: '.' },
    outfile: 'dist/parsers.js',
    outdir: undefined,
    plugins: [],
  },
  { ...node, entryPoints: { elect: 'src/cli/start.ts' }, banner: { js: '#!/usr/bin/env node' } },
  { ...node, entryPoints: { extension: 'src/extension/main.ts' }, external: [...node.external, 'vscode'] },
  {
    ...node,
    entryPoints: {
      command: 'src/cli/main.ts',
      library: 'src/library/index.ts',
      server: 'src/server/main.ts',
      'sweep-worker': 'src/jobs/sweep/worker.ts',
      // Piscina starts its threads from a file of this name beside the bundle.
      worker: 'node_modules/piscina/dist/worker.js',
      child: 'src/jobs/child.ts',
      'child-watchdog': 'src/jobs/child-watchdog.ts',
    },
  },
  { platform: 'browser', target: 'es2022', format: 'iife', entryPoints: { viewer: 'src/webview/main.tsx' } },
];

const shared = {
  bundle: true,
  minify: true,
  metafile: true,
  outdir: 'dist',
  plugins: [parsersApart],
  logLevel: 'warning',
};
const results = await Promise.all(bundles.map((bundle) => build({ ...shared, ...bundle })));
await writeFile('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(results.map(({ metafile }) => metafile)));
execFileSync(process.execPath, ['scripts/bytecode.mjs']);
