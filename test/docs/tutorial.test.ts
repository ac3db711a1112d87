import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandInFolder } from '../cli/elect';
import { typeErrors, writeTypes } from '../modules/types';
import { stepsOf } from './tutorial';

describe.each(['docs/tutorial.md', 'docs/own-algorithms.md'])('%s', (page) => {
  const { folder, elect } = commandInFolder();
  const steps = stepsOf(page);
  const files = steps.filter((step) => 'file' in step);

  test('each command prints what the page says, given the files so far', () => {
    expect(steps.some((step) => 'words' in step)).toBe(true);
    for (const step of steps) {
      if ('file' in step) writeFileSync(join(folder, step.file), step.text);
      else {
        const { stdout, stderr } = elect({}, ...step.words);
        // An ellipsis stands for the rest of a line.
        for (const line of step.lines)
          expect(stdout + stderr).toContain(line.endsWith('…') ? line.slice(0, -1) : `${line}\n`);
      }
    }
  });

  test('its modules have no type errors', () => {
    writeTypes(folder);
    const modules = files.filter(({ file }) => file.endsWith('.ts')).map(({ file }) => join(folder, file));
    expect(typeErrors([join(folder, 'election-lab.d.ts'), ...modules])).toEqual([]);
  });

  test.for(files.filter(({ file }) => file.endsWith('.mjs')))('the script $file runs', ({ file }) => {
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(resolve('.'), join(folder, 'node_modules', 'election-lab'), 'junction');
    expect(spawnSync(process.execPath, [file], { cwd: folder, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    });
  });
});
