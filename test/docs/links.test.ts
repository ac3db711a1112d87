import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandInFolder } from '../cli/elect';
import { blocksOf, PAGES, read } from './pages';

const { elect } = commandInFolder();
const { scripts, contributes } = JSON.parse(read('package.json'));
const helps = new Map<string, string>();

function helpOf(command: string): string {
  if (!helps.has(command)) helps.set(command, elect({}, 'help', command).stdout);
  return helps.get(command) ?? '';
}

function anchorsOf(page: string): string[] {
  return Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('%s', (page) => {
  const all = (pattern: RegExp) => Array.from(read(page).matchAll(pattern), (match) => match.slice(1));

  test('its links and examples lead somewhere', () => {
    for (const [path, anchor] of all(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path === '' ? page : join(dirname(page), path);
      expect(existsSync(target), target).toBe(true);
      if (anchor !== '') expect(anchorsOf(target), target).toContain(anchor);
    }
    for (const [path] of all(/`(examples\/[\w./-]+)`/g)) expect(existsSync(path), path).toBe(true);
  });

  test('the commands, options and scripts in its prose exist', () => {
    for (const [command, rest] of all(/(?<!`)`elect ([a-z]+)([^`]*)`/g).filter(
      ([word]) => word !== 'min' && word !== 'max',
    )) {
      expect(helpOf(command)).toContain(`Usage: elect ${command}`);
      for (const option of rest.match(/--[\w-]+/g) ?? []) expect(helpOf(command)).toContain(option);
    }
    for (const [name] of all(/\bnpm (?:run ([\w:]+))/g)) expect(scripts).toHaveProperty([name]);
    for (const [title] of all(/\*\*Election Lab: (.*?)\*\*/g))
      expect(contributes.commands.map((command) => command.title)).toContain(title);
  });

  test('it has no block of code that the tests pass over', () => {
    const passedOver = blocksOf(page).filter(
      ({ language, file }) => file === '' && !['', 'elect', 'console', 'sh'].includes(language),
    );
    // That page shows the harness of the editor's tests, which use it throughout.
    expect(passedOver).toHaveLength(page === 'docs/development.md' ? 1 : 0);
  });
});
