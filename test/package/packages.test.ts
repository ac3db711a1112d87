import { listFiles, PackageManager } from '@vscode/vsce';
import { spawnSync } from 'cross-spawn';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { typeErrors } from '../modules/types';

const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';

function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

describe('the npm tarball, installed outside the checkout', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'élection lab '));
  const installed = join(scratch, 'user', 'node_modules', 'election-lab');
  const user = resolve(installed, '..', '..');
  const elect = (...args: string[]) => run(user, join(user, 'node_modules', '.bin', 'elect'), ...args);

  beforeAll(() => {
    // Packing builds. It is done in a copy without that step, so that other tests never read a half-written bundle.
    const copy = join(scratch, 'copy');
    for (const entry of readdirSync('.').filter((name) => !['node_modules', '.git'].includes(name))) {
      cpSync(entry, join(copy, entry), { recursive: true });
    }
    run(copy, 'npm', 'pkg', 'delete', 'scripts.prepare');
    const [{ filename }] = JSON.parse(run(copy, 'npm', 'pack', '--json'));
    mkdirSync(user);
    writeFileSync(join(user, 'package.json'), '{}');
    run(user, 'npm', 'install', '--offline', '--no-audit', join(copy, filename));
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test('holds the command, the library, the viewer, the manual, the examples and the notices, and depends on nothing', () => {
    const isLoadedOnDemand = (name) => /^(command|library)\..+\.js/.test(name);
    expect(
      readdirSync(join(installed, 'dist'))
        .filter((name) => !isLoadedOnDemand(name))
        .sort(),
    ).toEqual([
      'THIRD-PARTY-NOTICES.txt',
      'command.js',
      'command.js.bytecode',
      'elect.js',
      'extension.js', // npm always packs the manifest's main file.
      'kit.json',
      'library.d.ts',
      'library.js',
      'parsers.js',
      'sweep-worker.js',
      'viewer.css',
      'viewer.js',
      'worker.js',
    ]);
    const folders = readdirSync(installed).filter((name) => !name.endsWith('.md'));
    expect(folders.sort()).toEqual(['dist', 'docs', 'examples', 'package.json']);
    expect(readdirSync(join(user, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['election-lab']);
  });

  test('runs an election and writes its page', () => {
    writeFileSync(join(user, 'ring.elect'), 'topology ring(5); ids [3, 7, 1, 5, 2]; algorithm chang-roberts');
    const { results } = JSON.parse(elect('run', 'ring.elect', '--json', '--html', 'ring.html'));
    expect(results).toMatchObject([{ verdict: 'ok', leader: 1, messages: 12 }]);
    expect(readFileSync(join(user, 'ring.html'), 'utf8')).toContain('<!DOCTYPE html>');
  });

  test("runs a user's module, in threads too", () => {
    const module = JSON.stringify(join(installed, 'examples', 'my-election.ts'));
    writeFileSync(join(user, 'own.elect'), `algorithm ${module}; topology ring(5); runs 20_000`);
    expect(JSON.parse(elect('run', 'own.elect', '--json')).results).toMatchObject([{ verdict: 'ok', runs: 20_000 }]);
  });

  test.each([
    ['script.mjs', "import { run, sweep } from 'election-lab';"],
    ['script.cjs', "const { run, sweep } = require('election-lab');"],
  ])('is a library for %s', (name, imports) => {
    const work = `const text = 'topology ring(5); algorithm lelann';
      Promise.all([run(text), sweep(text + '; runs 20_000')]).then(([one, many]) => console.log(one.messages, many.runs));`;
    writeFileSync(join(user, name), imports + work);
    expect(run(user, process.execPath, name)).toBe('25 20000\n');
  });

  test('has declarations that pass a strict check, from both kinds of module', () => {
    const scriptWith = (algorithm: string) => `import { parse, run, verify } from 'election-lab';
      import mine from './mine.cjs';
      export const names: string[] = parse('').scenarios;
      export const leader: Promise<number | null> = run('').then((result) => result.leader);
      const search = verify('', { algorithm: ${algorithm} });
      // @ts-expect-error A search has no leader.
      search.then((result) => result.leader);`;
    cpSync('examples/my-election.ts', join(user, 'mine.cts'));
    const scripts = ['typed.mts', 'typed.cts'].map((name) => join(user, name));
    writeFileSync(scripts[0], scriptWith('mine.default'));
    writeFileSync(scripts[1], scriptWith('mine'));
    expect(typeErrors(scripts, ts.ModuleKind.NodeNext)).toEqual([]);
  });
});

test('the VSIX holds every file that its manifest names, and no source', async () => {
  const files = await listFiles({ packageManager: PackageManager.None });
  const { main, icon, contributes } = JSON.parse(readFileSync('package.json', 'utf8'));
  const [language] = contributes.languages;
  const named = [main, icon, language.configuration, ...Object.values(language.icon), contributes.grammars[0].path];
  expect(files).toEqual(expect.arrayContaining([...named, NOTICES, 'dist/parsers.js', 'dist/kit.json']));
  expect(files.filter((file) => /^(src|test|scripts|node_modules)\//.test(file))).toEqual([]);
});

test('the notices name what is bundled, with its licence, and no build tool', () => {
  const notices = readFileSync(NOTICES, 'utf8');
  expect(notices).toMatch(/^chevrotain \S+ \(Apache-2\.0\), in .*command\.js.*\n-+\n\s+Apache License/m);
  expect(notices).toMatch(/^@vscode\/webview-ui-toolkit \S+ \(MIT\), in viewer\.js$/m);
  expect(notices).not.toMatch(/^(esbuild|rolldown|typescript|vitest) /m);
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
