import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stepsOf } from '../docs/tutorial';
import { onWinning, RING, STARTER } from '../modules/folder';
import { sharedEditor } from './shared';

const { editor, shown, expectShown, press } = sharedEditor({ 'mine.ts': STARTER, 'mine.elect': RING });

/** In the first group, so that it never covers the panel. */
async function open(file: string): Promise<void> {
  await editor().runCommand('View: Focus First Editor Group');
  await editor().openFile(file);
}

/** Replaces a file's text in its editor, and does not save it. */
async function write({ file, text }: { file: string; text: string }): Promise<void> {
  const { page } = editor();
  await open(file);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await editor().runCommand('Select All');
  await page.keyboard.press('Control+V');
  await page.locator('.tab.dirty', { hasText: file }).waitFor();
}

async function onScenario(name: string, command: string): Promise<void> {
  await open('wave.elect');
  await editor().goToLine(scenarios.split('\n').indexOf(scenarios.match(`scenario "${name}".*`)[0]) + 1);
  await editor().runCommand(`Election Lab: ${command}`);
}

async function newAlgorithm(start: string): Promise<void> {
  await editor().runCommand('Election Lab: New Algorithm');
  await editor().page.getByPlaceholder('Choose what to start from').waitFor();
  await editor().pick(start);
  await editor().page.getByText('Name the module and its scenario.').first().waitFor();
}

async function nameIt(name: string): Promise<void> {
  await editor().page.locator('.quick-input-box input:visible').fill(name);
  await editor().page.keyboard.press('Enter');
  await editor().page.locator(`.monaco-editor[data-uri$="/${name}.ts"]`).waitFor();
}

const files = stepsOf('docs/tutorial.md').filter((step) => 'file' in step);
const [sound, first, broken, withReplay, mended, withCost] = files;
const scenarios = withCost.text;

test('the tutorial can be followed from New Algorithm to the plot', async () => {
  await newAlgorithm('Starter');
  await nameIt('wave');
  await write(sound);
  await write(first);
  await onScenario('One run', 'Run Election');
  await expectShown('leader').toBe('1');

  await write(broken);
  await onScenario('Samples', 'Run Election');
  await expectShown('sweep-verdict').toBe('ok');
  await onScenario('One run', 'Verify All Schedules');
  await expectShown('sweep-verdict').toBe('violated');
  await press('Open the counterexample');
  await expectShown('verdict').toBe('violated');
  await press('Save or export');
  await editor().pick('Trace');
  await expect.poll(() => editor().page.locator('.quick-input-box input:visible').inputValue()).toMatch(/elect-trace$/);
  await editor().page.locator('.quick-input-box input:visible').fill(join(editor().folder, 'found.elect-trace'));
  await editor().page.keyboard.press('Enter');
  await expect.poll(() => readdirSync(editor().folder)).toContain('found.elect-trace');

  await write(withReplay);
  await onScenario('The bad schedule', 'Run Election');
  await editor().panel.getByText('Back to the search').waitFor({ state: 'detached' });
  await expectShown('verdict').toBe('violated');
  await write(mended);
  await onScenario('The bad schedule', 'Run Election');
  await expectShown('verdict').toBe('ok');
  await onScenario('One run', 'Verify All Schedules');
  await expectShown('sweep-verdict').toBe('verified');

  await write(withCost);
  await onScenario('Cost', 'Run Election');
  await expectShown('sweep-verdict').toBe('ok');
  await expect.poll(() => shown('spot').count()).toBe(8);
});

test('a copy of a built-in algorithm has types and completion, and takes no name that is in use', async () => {
  const { page, code, folder } = editor();
  await newAlgorithm('Chang-Roberts');
  await page.locator('.quick-input-box input:visible').fill('mine');
  await page.getByText('mine.ts exists already.').first().waitFor();
  await nameIt('copy');
  expect(readFileSync(join(folder, 'mine.ts'), 'utf8')).toBe(STARTER);

  const lines = readFileSync(join(folder, 'copy.ts'), 'utf8').split('\n');
  await editor().goToLine(lines.indexOf("    process.rule('stand');") + 1);
  await page.keyboard.type('process.sen');
  // This shows that the check runs, so that its silence afterwards means something.
  await code.locator('.squiggly-error').first().waitFor();
  await editor().runCommand('Trigger Suggest');
  await page.locator('.suggest-widget .monaco-list-row[aria-label^="send, Method"]').waitFor();
  await editor().runCommand('File: Revert File');
  await page.locator('.part.statusbar [aria-label="No Problems"]').first().waitFor();
  await code.locator('.squiggly-error').first().waitFor({ state: 'detached' });
});

test("a fault leads to its line and has its trace, and the module's prints are shown", async () => {
  const { page } = editor();
  await write({
    file: 'mine.ts',
    text: onWinning("console.log('back at', process.id);\n      process.send(7, token);"),
  });
  await editor().openFile('mine.elect');
  await editor().runCommand('Election Lab: Run Election');
  await expectShown('code-fault').toContain('Process 1 has no port 7.mine.ts:29:15');
  await press('Go to step 14');
  await expectShown('position').toBe('14 / 14');
  await page.locator('.part.panel').getByText('back at 1').waitFor();
  await shown('code-fault').click();
  await page.locator('.part.statusbar').getByText('Ln 29, Col 19 (4 selected)').waitFor();

  await page.keyboard.type('=');
  await editor().runCommand('File: Save');
  await expectShown('code-fault').toContain('Syntax error');
});
