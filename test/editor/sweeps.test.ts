import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedEditor } from './shared';

const { editor, shown, expectShown, press, runLens } = sharedEditor({
  'cost.elect': 'vary size in 4, 5, 6\nvary algorithm in chang-roberts, peterson\ntopology ring(size)\nids every',
  'long.elect': 'vary size in 4, 8, 2000\ntopology ring(size)\nalgorithm chang-roberts\nids random\nruns 100_000',
  'sound.elect': 'topology ring(4)\nalgorithm extinction',
  'overtaken.elect': 'channels unordered\ntopology ring(3)\nalgorithm lelann',
  'lossy.elect': 'loss 1%\ntopology ring(5)\nalgorithm chang-roberts',
});

async function lens(file: string, name: RegExp): Promise<void> {
  await editor().openFile(file);
  await editor().code.locator('.codelens-decoration a').filter({ hasText: name }).first().click();
}

async function showFailure(file: string): Promise<void> {
  await editor().openFile(file);
  await editor().code.locator('.squiggly-warning').first().waitFor();
  await editor().runCommand('Go to Next Problem (Error, Warning, Info)');
  await editor().quickFix('Show a run that fails');
}

test('a point of a plot opens its runs, and one is saved as a scenario that repeats it', async () => {
  await lens('cost.elect', /Run$/);
  await expectShown('sweep-verdict').toBe('ok');
  expect(await shown('plot').getAttribute('aria-label')).toContain('messages by size');
  await expect.poll(() => shown('spot').count()).toBe(6);
  await press('Save the plot as SVG');
  const plot = await editor().acceptSaving('cost-messages-by-size.svg', 'Plot as SVG');
  expect(readFileSync(plot, 'utf8')).toContain('n·Hₙ');

  await editor().panel.locator('[data-testid="spot"][title^="size = 6, chang-roberts"]').click();
  await expectShown('position').toBe('0 / 27');
  await editor().panel.getByRole('tab', { name: 'Cheapest run' }).click();
  await expectShown('position').toBe('0 / 17');
  await press('Save as scenario');
  await editor().acceptSaving('cost-cheapest-run.elect', 'Scenario');

  await press('Back to the sweep');
  await editor()
    .panel.getByRole('button', { name: /^Dearest run at size = 4, chang-roberts/ })
    .press('Enter');
  await expectShown('position').toBe('0 / 14');
  expect(editor().policyViolations).toEqual([]);

  await editor().closeAll();
  await runLens('cost-cheapest-run.elect');
  await expectShown('position').toBe('0 / 17');
});

test('a long sweep fills in, and keeps its points when it is cancelled', async () => {
  await lens('long.elect', /Run$/);
  await expectShown('progress').toMatch(/^\d+% of the work, 2\d\d,\d+ of 300,000 runs/);
  await editor().notification('of 300,000 runs').waitFor();
  await press('Cancel');
  await expectShown('sweep-verdict').toBe('incomplete');
  await expectShown('remark').toContain('Cancelled');
  await press(/^Dearest run at size = 4/);
  await expectShown('position').toBe('0 / 14');
});

test('a verified search says what it covers, and opens its extremes', async () => {
  await editor().openFile('sound.elect');
  await editor().runCommand('Election Lab: Verify All Schedules');
  await expectShown('sweep-verdict').toBe('verified');
  await expectShown('covers').toContain('ring(4); ascending IDs; all initiating; FIFO channels');
  await press(/^Most messages/);
  await expectShown('leader').toBe('1');
});

test('a counterexample opens with one click, and is saved for replay', async () => {
  await lens('overtaken.elect', /Verify$/);
  await expectShown('sweep-verdict').toBe('violated');
  await press('Open the counterexample');
  await expectShown('verdict').toBe('violated');
  await press('Save as scenario');
  const path = await editor().acceptSaving('overtaken-counterexample.elect', 'Scenario');
  expect(readFileSync(path, 'utf8')).toContain('replay "overtaken-counterexample.elect-trace"');
  expect(existsSync(`${path}-trace`)).toBe(true);

  await editor().closeAll();
  await runLens('overtaken-counterexample.elect');
  await expectShown('verdict').toBe('violated');
});

test.each([
  ['overtaken.elect', 'A search of the schedules'],
  ['lossy.elect', 'Trying many seeds'],
])('the warning in %s shows a run that fails', async (file, method) => {
  await showFailure(file);
  await expectShown('verdict').toBe('violated');
  await expectShown('remark').toContain(method);
});
