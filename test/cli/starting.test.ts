import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandInFolder } from './elect';

const { elect, read, folder } = commandInFolder();

test('the list gives each exercise its question, and not its answer', () => {
  expect(elect({}, 'examples').stdout).toContain(
    'exercise-chang-roberts-fifo\n    Does Chang-Roberts need FIFO channels?\n',
  );
});

test.each(['railway', 'my-election'])('a copy of %s has the files that it needs', (name) => {
  expect(elect({}, 'examples', name).status).toBe(0);
  expect(elect({}, 'run', `${name}.elect`).status).toBe(0);
});

test('an example that is a folder is copied whole', () => {
  elect({}, 'examples', 'grading');
  expect(readdirSync(join(folder, 'grading'), { recursive: true })).toEqual(
    readdirSync('examples/grading', { recursive: true }),
  );
});

test.each([
  [['examples', 'bulli'], 'Did you mean bully?'],
  [['new', 'mine', '--from', 'nothing-like-it'], '`elect list` shows them all'],
  [['new', '../mine'], 'Use letters, digits and hyphens'],
  [['new', 'taken'], 'taken.elect exists already'],
])('%j is refused, and writes nothing', (words, reason) => {
  const { status, stderr } = elect({ 'taken.elect': 'mine' }, ...words);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(reason) });
  expect(read('taken.elect')).toBe('mine');
  expect(readdirSync(folder).filter((name) => /^(mine|taken\.ts)/.test(name))).toEqual([]);
});
