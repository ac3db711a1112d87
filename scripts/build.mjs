import { build } from 'esbuild';
import { existsSync } from 'node:fs';

const node = { platform: 'node', target: 'node20', format: 'cjs', mainFields: ['module', 'main'] };
const bundles = [
  { ...node, entryPoints: { elect: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } },
  { platform: 'browser', target: 'es2022', format: 'iife', entryPoints: { viewer: 'src/webview/main.tsx' } },
];

await Promise.all(
  bundles
    .filter(({ entryPoints }) => Object.values(entryPoints).every(existsSync))
    .map((bundle) => build({ bundle: true, minify: true, outdir: 'dist', logLevel: 'warning', ...bundle })),
);
