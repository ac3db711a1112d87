import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import which from 'which';
import { commandInFolder } from '../cli/elect';
import { typeErrors, writeTypes } from '../modules/types';
import { PAGES, read } from './pages';
import { stepsOf, withPatch } from './tutorial';

/** It runs in its example's folder, with the tests of grading. */
const FOLLOWED_ELSEWHERE = ['docs/grading.md'];
/** What a page leaves to its reader. */
const READERS_FILES = { 'broken.elect': 'topology ring(3); algorithm lelann; channels unordered; expect violation' };
const READERS_SETTINGS = { SLURM_CPUS_PER_TASK: '1', SLURM_ARRAY_TASK_ID: '1' };

/** npm's scripts build and test the project, so they are only looked up, in links.test.ts. */
const PRELUDE = `elect() { "$NODE" "$ELECT" "$@"; }; npm() { :; }; code() { :; }
${which.sync('pdflatex', { nothrow: true }) ? '' : 'pdflatex() { :; }'}
`;

const pages = PAGES.filter((page) => !FOLLOWED_ELSEWHERE.includes(page) && stepsOf(page).length > 0);

describe.each(pages)('%s', (page) => {
  const { folder, elect } = commandInFolder();
  const steps = stepsOf(page);
  const files = steps.filter((step) => 'file' in step).map(({ file }) => file);
  const write = (file: string, text: string) => writeFileSync(join(folder, file), text);

  function runScript(script: string): void {
    const env = { ...process.env, ...READERS_SETTINGS, NODE: process.execPath, ELECT: resolve('dist/elect.js') };
    const { status, stdout, stderr } = spawnSync('sh', ['-ec', PRELUDE + script], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect(status, script + stdout + stderr).toBe(0);
  }

  function runCommand({ words, lines }: { words: string[]; lines: string[] }): void {
    const { status, stdout, stderr } = elect({}, ...words);
    expect(status, stdout + stderr).toBe(lines.some((line) => line.startsWith('✗')) ? 1 : 0);
    // An ellipsis stands for the rest of a line.
    for (const line of lines) expect(stdout + stderr).toContain(line.endsWith('…') ? line.slice(0, -1) : `${line}\n`);
  }

  test('each command does what the page says, given the files so far', () => {
    cpSync('examples', join(folder, 'examples'), { recursive: true });
    for (const [file, text] of Object.entries(READERS_FILES)) write(file, text);
    for (const step of steps) {
      if ('file' in step) write(step.file, step.text);
      else if ('patched' in step) write(step.patched, withPatch(read(join(folder, step.patched)), step.diff));
      else if ('words' in step) runCommand(step);
      else if (process.platform !== 'win32') runScript(step.script);
    }
    const commands = JSON.stringify(steps.filter((step) => 'words' in step || 'script' in step));
    for (const file of files.filter((name) => /\.(elect|tex)$/.test(name))) expect(commands).toContain(file);
    for (const [, input] of read(page).matchAll(/\\input\{(.*?)\}/g))
      expect(existsSync(join(folder, `${input}.tex`)), input).toBe(true);
  });

  const modules = files.filter((file) => file.endsWith('.ts')).map((file) => join(folder, file));
  if (modules.length > 0)
    test('its modules have no type errors', () => {
      writeTypes(folder);
      expect(typeErrors([join(folder, 'election-lab.d.ts'), ...modules])).toEqual([]);
    });

  test.for(files.filter((file) => file.endsWith('.mjs')))('the script %s runs', (file) => {
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(resolve('.'), join(folder, 'node_modules', 'election-lab'), 'junction');
    expect(spawnSync(process.execPath, [file], { cwd: folder, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
});
