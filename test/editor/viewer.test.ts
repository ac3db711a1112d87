import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedEditor } from './shared';

const RING = 'topology ring(4)\nids [30, 10, 40, 20]\ndelay constant(1)\nalgorithm chang-roberts\n';
const { editor, shown, expectShown, press, runLens } = sharedEditor({
  'ring.elect': RING,
  'saved.elect': RING,
  'rounds.elect': 'topology ring(8); ids random; algorithm peterson',
  'equal.elect': 'topology ring(4); ids [1, 2, 1, 2]; algorithm chang-roberts',
  'foreign.elect-trace': 'Not a trace.',
});

const turnTo = (name: string) => editor().panel.getByRole('tab', { name }).click();
const litRows = (relation: string) => expect.poll(() => editor().panel.locator(`.event.${relation}`).count());
const pixels = (name: string) =>
  shown(name)
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function keys(...names: string[]): Promise<void> {
  await shown('sentence').click();
  for (const name of names) await editor().page.keyboard.press(name);
}

async function saveAs(offer: string, name: string): Promise<string> {
  await press('Save or export');
  await editor().pick(offer);
  return editor().acceptSaving(name, offer);
}

test('the keyboard steps by time, by status change and to the violation', async () => {
  await runLens('ring.elect');
  await keys('Shift+ArrowRight', 'Shift+ArrowRight');
  await expectShown('time').toBe('2.00');
  await keys('Home');
  await expectShown('position').toBe('0 / 12');
  await keys(']');
  await expectShown('sentence').toBe('30 passes tok(20) on.');
  await editor().closeAll();
  await runLens('equal.elect');
  const step = await editor()
    .panel.getByText(/^Go to step/)
    .first()
    .innerText();
  await keys('v');
  await expectShown('position').toContain(`${step.replace(/\D/g, '')} /`);
});

test('the inspector marks what changed, lights the rule and shows the channels, whose message can be followed', async () => {
  await runLens('ring.elect');
  await turnTo('Inspector');
  await keys(']');
  await expectShown('inspected').toContain('Process 30');
  await expectShown('changed').toBe('statuscandidate → defeated');
  await expectShown('fired').toContain('pass it on');
  await editor().panel.getByLabel('Channels').getByRole('button', { name: 'tok(20)' }).click();
  await expect
    .poll(() => editor().panel.getByRole('table', { name: 'Hops of the token' }).locator('tbody tr').count())
    .toBe(2);
  await litRows('concerned').toBe(3);
});

test('a click in either figure selects in every view, and zooming redraws', async () => {
  await runLens('ring.elect');
  await turnTo('Inspector');
  const { width, height } = await shown('network').boundingBox();
  const radius = Math.min(380, Math.min(width, height) - 76) / 2;
  await shown('network').click({ position: { x: width / 2 + radius, y: height / 2 } });
  await expectShown('inspected').toBe('Process 10 selected');
  const whole = await pixels('network');
  await press('Zoom in');
  await expect.poll(() => pixels('network')).not.toBe(whole);
  await press('Reset the zoom');
  await expect.poll(() => pixels('network')).toBe(whole);

  await turnTo('Space-time');
  await keys('End');
  await expectShown('position').toBe('12 / 12');
  const box = await shown('space-time').boundingBox();
  const playhead = await shown('space-time').locator('.now').boundingBox();
  await keys('Home');
  await expectShown('position').toBe('0 / 12');
  // The winner has the second of four lanes.
  await shown('space-time').click({
    position: { x: playhead.x - box.x, y: playhead.y - box.y + playhead.height * 0.375 },
  });
  await expectShown('sentence').toBe('10 gets tok(10) back and wins.');
  await litRows('past').toBe(12);
  await shown('event').nth(3).click();
  await litRows('future').toBe(6);
  await turnTo('Network');
});

test('the events are filtered and searched, and the summary has rounds and processes', async () => {
  await runLens('rounds.elect');
  await turnTo('Summary');
  await editor().panel.getByRole('table', { name: 'Rounds' }).waitFor();
  expect(await editor().panel.getByRole('table', { name: 'Processes' }).locator('tbody tr').count()).toBe(8);
  await keys('/');
  await editor().page.keyboard.type('leader');
  await expectShown('matches').toMatch(/^1 of /);
  await editor().page.keyboard.press('Enter');
  await expectShown('sentence').toBe('1 learns the winner from small(1).');
  await editor().panel.locator('input[placeholder="At IDs"]').fill('99');
  await expectShown('matches').toMatch(/^0 of /);
});

test('in a narrow panel the controls stay in view above the events', async () => {
  await runLens('rounds.elect');
  await turnTo('Summary');
  const edges = (id: string) => shown(id).evaluate((element) => element.getBoundingClientRect().toJSON());
  await expect
    .poll(async () => {
      await shown('position').evaluate(() => window.scrollTo(0, document.body.scrollHeight));
      return (await edges('network')).bottom;
    })
    .toBeLessThan(-200);
  expect((await edges('position')).top).toBeGreaterThan(0);
});

test('the adversary delivers a message out of turn, crashes a process and takes a move back', async () => {
  await runLens('ring.elect');
  await turnTo('Adversary');
  await keys('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await press('Deliver tok(10) from 10 to 40');
  await expectShown('sentence').toBe('40 passes tok(10) on.');
  await expectShown('time').toBe('0.00');
  await press('Crash 20');
  await expectShown('sentence').toBe('20 crashes.');
  await expectShown('verdict').toBe('violated');
  await expectShown('moves').toContain('2 moves');
  await press('Undo');
  await expectShown('leader').toBe('10');
  await expectShown('position').toBe('5 / 12');
});

test('saving a scenario runs it again', async () => {
  await runLens('saved.elect');
  await expectShown('leader').toBe('10');
  await editor().goToLine(5);
  await editor().page.keyboard.type('elect max');
  await editor().runCommand('File: Save');
  await expectShown('leader').toBe('40');
});

test('a run is exported and saved, and the saved trace opens by itself', async () => {
  await runLens('ring.elect');
  expect(readFileSync(await saveAs('Space-time diagram as SVG', 'ring-space-time.svg'), 'utf8')).toContain('tok(10)');
  expect(readFileSync(await saveAs('Web page', 'ring.html'), 'utf8')).toContain('<title>ring.elect · Election Lab');
  const path = await saveAs('Trace', 'ring.elect-trace');
  expect(existsSync(path)).toBe(true);
  await editor().closeAll();

  await editor().page.locator('.explorer-folders-view').getByText('ring.elect-trace').click();
  await expectShown('leader').toBe('10');
  await press('Go to end');
  await expectShown('sentence').toBe('10 gets tok(10) back and wins.');
  expect(await editor().panel.getByRole('button', { name: 'Run again' }).count()).toBe(0);
  expect(await editor().panel.getByLabel('Details').getByRole('tab').allInnerTexts()).toEqual(['Summary', 'Inspector']);
  writeFileSync(path, readFileSync(path).subarray(0, 200));
  await expectShown('problem').toContain('cut off');
});

test('a foreign file says what it is not', async () => {
  await editor().page.locator('.explorer-folders-view').getByText('foreign.elect-trace').click();
  await expectShown('problem').toContain('not an Election Lab trace');
});

test("the panel comes back at its step, and with the adversary's moves, after the window is reloaded", async () => {
  await runLens('ring.elect');
  await keys('ArrowRight', 'ArrowRight', 'ArrowRight');
  await expectShown('position').toBe('3 / 12');
  await Promise.all([editor().page.waitForEvent('load'), editor().runCommand('Developer: Reload Window')]);
  await expectShown('position').toBe('3 / 12');

  await turnTo('Adversary');
  await press('Crash 10');
  await expectShown('sentence').toBe('10 crashes.');
  await Promise.all([editor().page.waitForEvent('load'), editor().runCommand('Developer: Reload Window')]);
  await expectShown('sentence').toBe('10 crashes.');
  await expectShown('moves').toContain('1 move');
  expect(editor().policyViolations).toEqual([]);
});
