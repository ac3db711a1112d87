import { createVSIX } from '@vscode/vsce';
import { readFile, writeFile } from 'node:fs/promises';

// An extension's page in VS Code resolves no relative address, so such pictures go and such links become plain text.
const readmePath = 'dist/README.md';
const readme = await readFile('README.md', 'utf8');
const relativeLink = /(!?)\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g;
await writeFile(
  readmePath,
  readme.replace(relativeLink, (_, picture, text) => (picture ? '' : text)),
);

await createVSIX({
  packagePath: 'election-lab.vsix',
  readmePath,
  dependencies: false,
  rewriteRelativeLinks: false,
  allowMissingRepository: true,
  skipLicense: true,
});
