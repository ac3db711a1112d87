import { expect, test } from 'vitest';
import { commandInFolder } from './elect';

const { elect, read } = commandInFolder();
const [UNTIDY, TIDY] = ['topology  ring( 4 ) # four', 'topology ring(4) # four\n'];

test('--check names the files that are not formatted, and changes none', () => {
  const files = { 'a.elect': UNTIDY, 'b.elect': TIDY };
  expect(elect(files, 'format', '--check', 'a.elect', 'b.elect')).toMatchObject({
    status: 1,
    stdout: 'a.elect: not formatted\n',
  });
  expect(read('a.elect')).toBe(UNTIDY);
});

test('a file is formatted in place, and then passes the check', () => {
  expect(elect({ 'a.elect': UNTIDY }, 'format', 'a.elect').status).toBe(0);
  expect(read('a.elect')).toBe(TIDY);
  expect(elect({}, 'format', '--check', 'a.elect')).toMatchObject({ status: 0, stdout: '' });
});

test('files that are broken, missing or not UTF-8 are refused, and the others are still formatted', () => {
  const files = { 'a.elect': 'seed  (', 'b.elect': Buffer.from('seed  1 # Zürich', 'latin1'), 'c.elect': UNTIDY };
  const { status, stderr } = elect(files, 'format', 'a.elect', 'b.elect', 'none.elect', 'c.elect');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^a.elect:1:7: .*b.elect: This is not UTF-8.*none.elect: Cannot read/s);
  expect([read('a.elect'), read('c.elect')]).toEqual(['seed  (', TIDY]);
  expect(read('b.elect')).toContain('seed  1');
});
