import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sharedEditor } from './shared';

const files = {
  'empty.elect': '',
  'sizes.elect': `# Two networks
let size = 8

scenario "A ring" {
  topology ring(size)
  ids random
  algorithm chang-roberts
  expect messages <= n * (n + 1) / 2
}

scenario "A grid" {
  topology grid(3, 4)
  algorithm extinction(wave: tarry)
}
`,
  'imported.elect': 'topology file("net.csv")\nalgorithm extinction\nexpect leader = 1\n',
  'notes.md': 'Before\n\n```elect\ntopology ring(\nalgorithm peterson\n```\n\nalgorithm\n',
};
const { editor } = sharedEditor(files, { settings: { 'editor.quickSuggestions': { other: 'on' } } });

const page = () => editor().page;
const lines = async () =>
  (await editor().code.locator('.view-line').allTextContents()).join('\n').replaceAll('\u00a0', ' ');
const suggestion = () => page().locator('.suggest-widget.visible .monaco-list-row.focused');

async function accept(typed: string, label: string): Promise<void> {
  await page().keyboard.type(typed);
  await suggestion()
    .filter({ has: page().locator('.label-name', { hasText: new RegExp(`^${label}$`) }) })
    .waitFor();
  await page().keyboard.press('Tab');
}

test('a scenario is written by completion, mended by a quick fix and run from the Test Explorer', async () => {
  await editor().openFile('empty.elect');
  await page().locator('.part.statusbar').getByLabel('Errors: 2').first().waitFor();
  await accept('topo', 'topology');
  await accept('sta', 'star');
  await page().locator('.parameter-hints-widget', { hasText: 'the number of processes' }).waitFor();
  await page().keyboard.type('5');
  await page().keyboard.press('Tab');
  await page().keyboard.press('Enter');
  await accept('alg', 'algorithm');
  // Ring algorithms head the catalogue, and the first that fits a star heads the list.
  await suggestion().filter({ hasText: 'tree' }).waitFor();
  await accept('chang', 'chang-roberts');
  await editor().code.locator('.squiggly-error').first().waitFor();

  await expect
    .poll(async () => {
      await editor().runCommand('Auto Fix...');
      return lines();
    })
    .toContain('algorithm extinction');
  await editor().code.locator('.squiggly-error').first().waitFor({ state: 'detached' });
  await expect.poll(lines).toContain('topology star(5)');
  await expect.poll(lines).toContain('5 processes, 4 links');
  await page().keyboard.press('End');
  await page().keyboard.press('Enter');
  await accept('exp', 'expect');
  await accept('lea', 'leader');
  await page().keyboard.type(' = 2');

  await editor().runCommand('Testing: Focus on Test Explorer View');
  const row = page().locator('.test-explorer .monaco-list-row', { hasText: 'empty.elect' });
  await row.hover();
  await row.getByLabel('Run Test', { exact: true }).click();
  await editor()
    .code.locator('.test-error-content-widget', { hasText: 'leader is 1, but expected leader = 2' })
    .waitFor();
  await row.locator('.codicon-testing-failed-icon').waitFor();

  const other = page().locator('.test-explorer .monaco-list-row', { hasText: 'sizes.elect' });
  await other.hover();
  await other.getByLabel('Run Test', { exact: true }).click();
  await other.locator('.codicon-testing-passed-icon').waitFor();
});

test('the preview follows the cursor, and a hover works out the bounds', async () => {
  await editor().openFile('sizes.elect');
  await editor().runCommand('Election Lab: Preview Topology');
  const caption = () => editor().panel.locator('figcaption').textContent();
  await expect.poll(caption).toContain('8 processes, 8 links');
  await editor().code.getByText('chang-roberts').hover();
  await page().locator('.monaco-hover', { hasText: 'n(n + 1)/2 = 36' }).waitFor();
  await editor().code.getByText('grid', { exact: true }).click();
  await expect.poll(caption).toContain('12 processes, 17 links');
  expect(await editor().panel.locator('svg text').count()).toBe(12);
  expect(editor().policyViolations).toEqual([]);
});

test('an error goes when the file that it names appears, and its network elects a leader', async () => {
  await editor().openFile('imported.elect');
  await editor().code.locator('.squiggly-error').first().waitFor();
  // The watch may begin after the first write. Events in quick succession are held back, hence the interval.
  await expect
    .poll(
      async () => {
        await writeFile(join(editor().folder, 'net.csv'), 'source,target\nBern,Basel\nBasel,Chur\n');
        return lines();
      },
      { interval: 1000 },
    )
    .toContain('3 processes, 2 links');
  await editor().code.locator('.squiggly-error').first().waitFor({ state: 'detached' });
  await editor().code.locator('.testing-run-glyph').click();
  await editor().code.locator('.codicon-testing-passed-icon').waitFor();
});

test('a fence in Markdown is coloured, and its colours end with it', async () => {
  await editor().openFile('notes.md');
  const colours = (text: string) =>
    editor()
      .code.locator('.view-line')
      .getByText(text, { exact: true })
      .evaluateAll((tokens) => tokens.map((token) => getComputedStyle(token).color));
  await expect.poll(() => colours('peterson')).toHaveLength(1);
  const [plain] = await colours('Before');
  await expect.poll(async () => (await colours('algorithm')).map((colour) => colour === plain)).toEqual([false, true]);
});

test('the walkthrough starts a scenario from an example', async () => {
  await editor().runCommand('Welcome: Open Walkthrough...');
  await editor().pick('Get Started with Election Lab');
  await page().locator('.getting-started-step').getByText('New Scenario', { exact: true }).click();
  await page().getByPlaceholder('Choose an example to start from').waitFor();
  await editor().pick('bully');
  await page().locator('.view-line', { hasText: 'Eight processes' }).waitFor();
});
