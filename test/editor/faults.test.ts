import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedEditor } from './shared';

const example = (name: string) => [`${name}.elect`, readFileSync(`examples/${name}.elect`, 'utf8')];
const { editor, shown, expectShown, press, runLens } = sharedEditor({
  ...Object.fromEntries(['bully', 'split-brain', 'tired-leader'].map(example)),
  'ring.elect': 'topology ring(4); algorithm lelann',
});

test('crashes, recoveries, reigns and elections each lead to their step', async () => {
  await runLens('bully.elect', 2);
  await press('crash of 7 at time 0');
  await expectShown('sentence').toBe('7 crashes while it leads.');
  await editor()
    .panel.getByRole('button', { name: /^message undeliverable/ })
    .last()
    .click();
  await expectShown('sentence').toMatch(/^election from \d finds 7 dead\.$/);
  await press(/^6 leads from/);
  await expectShown('sentence').toContain('6 has had no answer');
  await press('7 recovers');
  await expectShown('sentence').toContain('7 recovers');
  await expect.poll(() => editor().panel.getByLabel('Legend').innerText()).toMatch(/timers\s+1/);
  await expect.poll(() => shown('event').filter({ hasText: 'defeated' }).count()).toBeGreaterThan(0);
});

test('a partition is told, and two reigns overlap', async () => {
  await runLens('split-brain.elect', 0);
  await press('partition at time 5');
  await expectShown('sentence').toBe('The network splits into {1, 2} and {3, 4, 5, 6}.');
  await editor().panel.getByText('partitioned').waitFor();
  expect(
    await editor()
      .panel.getByRole('button', { name: /leads from time .* on$/ })
      .count(),
  ).toBe(2);
  await press('heal at time 15');
  await editor().panel.getByText('partitioned').waitFor({ state: 'detached' });
});

test('the chart of resource factors moves the run', async () => {
  await runLens('tired-leader.elect', 0);
  await editor()
    .panel.getByRole('img', { name: /resource factor/ })
    .click();
  await expectShown('position').not.toMatch(/^0 /);
  expect(await editor().panel.getByRole('table', { name: 'Elections' }).innerText()).toContain('shortfall');
});

test("a scenario run in the panel's own group sends the panel to a group that is already there", async () => {
  await runLens('bully.elect', 0);
  await editor().tab('Election:').click();
  await editor().openFile('ring.elect');
  await editor().runCommand('Election Lab: Run Election');
  await expectShown('leader').toBe('1');
  expect(await editor().page.locator('.editor-group-container').count()).toBe(2);
});
