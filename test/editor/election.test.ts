import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sharedEditor } from './shared';

const files = {
  'typo.elect': '# Five processes\ntopology ring(5)\nids [30, 70, 10, 50, 20]\nalgorithm cheng-robert',
  'two.elect': `topology ring(6)

scenario "Smallest" {
  algorithm lelann
}
scenario "Largest" {
  algorithm peterson
  elect max
}
`,
  'endless.elect': 'topology ring(100_000)\nalgorithm lelann\nlimit 1e11\n',
  'sweep.elect': 'topology ring(2000)\nalgorithm lelann\nruns 1e6\n',
  'search.elect': 'topology complete(7)\nalgorithm extinction\nschedules every\nruns 1e3\n',
  'Zürich Süd.elect': 'algorithm "./règle à moi.js"\ntopology file("réseau nº 1.csv")\ninitiators "Genève"\n',
  'réseau nº 1.csv': 'source,target\nZürich,Genève\nGenève,Sion\nSion,Zürich\n',
  'règle à moi.js': `export default {
    needs: { network: 'connected' }, elects: 'min', winner: 'any', informsAll: false, kinds: ['won'], bounds: [], rules: {},
    init: () => ({}),
    start(process) { process.win(); for (const port of [0, 1]) process.send(port, { kind: 'won' }); },
    receive(process) { process.lose(); },
  };`,
  'refused.elect': 'topology ring(4)\nalgorithm lelann\ninitiators 9\n',
  'notes.txt': 'Not a scenario.\n',
};

const { editor, shown, expectShown, press } = sharedEditor(files);

const RUN = 'Election Lab: Run Election';
const lens = (title: RegExp) => editor().code.locator('.codelens-decoration a').filter({ hasText: title });
const titleButton = () => editor().page.locator('.editor-actions').getByLabel('Run Election');
const colourOf = (text: string) =>
  editor()
    .code.locator('.view-line')
    .getByText(text, { exact: true })
    .evaluateAll((tokens) => tokens.map((token) => getComputedStyle(token).color)[0]);

/** The IDs of the extension's processes that run this bundle. */
function processes(bundle: string): number[] {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(editor().home) && line.includes(bundle)).map((line) => parseInt(line));
}

const ENDLESS = ['endless.elect', 'sweep.elect', 'search.elect'];
const notice = () => editor().notification('Running election');

/** Returns the ID of its process. */
async function startEndlessRun(file = ENDLESS[0]): Promise<number> {
  await editor().openFile(file);
  await editor().runCommand(RUN);
  await notice().waitFor();
  await expect.poll(() => processes('dist/child.js')).toHaveLength(1);
  return processes('dist/child.js')[0];
}

async function expectNextRunToWork(): Promise<void> {
  await editor().openFile('two.elect');
  await lens(/Run$/).first().click();
  await expectShown('position').toBe('0 / 42');
}

test('nothing starts until it is needed, and with no scenario open the command offers an example', async () => {
  await editor().openFile('notes.txt');
  expect(processes('dist/server.js')).toEqual([]);
  await editor().runCommand(RUN);
  await editor().notification('Open a scenario').getByRole('button', { name: 'Open an Example' }).click();
  await editor().tab('Untitled').waitFor();
  await titleButton().click();
  await expectShown('verdict').toContain('ok');
  expect(processes('dist/server.js')).toHaveLength(1);
});

test('a scenario is highlighted, fixed, run unsaved from the palette and stepped through', async () => {
  await editor().openFile('typo.elect');
  const colours = () => Promise.all(['# Five processes', 'topology', 'ring', '30'].map(colourOf));
  await expect.poll(async () => new Set((await colours()).filter(Boolean)).size).toBe(4);

  const squiggle = editor().code.locator('.squiggly-error');
  await squiggle.waitFor();
  await editor().goToLine(4);
  await editor().page.keyboard.press('Shift+End');
  await editor().page.keyboard.type('algorithm chang-roberts');
  await squiggle.first().waitFor({ state: 'detached' });

  await editor().runCommand(RUN);
  await expectShown('leader').toBe('10');
  expect(readFileSync(join(editor().folder, 'typo.elect'), 'utf8')).toBe(files['typo.elect']);
  expect(await editor().page.locator('.editor-group-container').count()).toBe(2);
  expect(await editor().page.locator('.editor-group-container.active .tab').innerText()).toContain('typo.elect');

  await expectShown('position').toBe('0 / 17');
  await press('Step forward');
  await expectShown('position').toBe('1 / 17');
  await expectShown('sentence').toContain('30');
  await press('Step forward');
  await expectShown('position').toBe('2 / 17');
  await expectShown('sentence').toContain('70');
  await press('Step back');
  await expectShown('position').toBe('1 / 17');
  await expectShown('sentence').toContain('30');
  await press('Play');
  await expect.poll(async () => parseInt(await shown('position').innerText())).toBeGreaterThan(2);
  await shown('event').first().waitFor();
});

test('a lens, the title button and the quick pick each run their scenario in the one panel', async () => {
  await editor().openFile('two.elect');
  await lens(/Run$/).nth(1).click();
  await expectShown('leader').toBe('6');

  await editor().goToLine(4);
  await titleButton().click();
  await expectShown('leader').toBe('1');

  await editor().goToLine(1);
  await editor().runCommand(RUN);
  await editor().pick('Largest');
  await expectShown('leader').toBe('6');

  await editor().runCommand(RUN);
  await editor().pick('All scenarios');
  for (const name of ['Smallest', 'Largest'])
    await editor().panel.getByText(name).first().waitFor({ state: 'attached' });
  expect(await editor().tab('Election:').count()).toBe(1);
});

test('the panel keeps its place while hidden, and with the focus it runs its scenario again', async () => {
  await editor().openFile('two.elect');
  await lens(/Run$/).first().click();
  await expectShown('position').toBe('0 / 42');
  await press('Step forward');
  await expectShown('position').toBe('1 / 42');

  await editor().tab('Election:').click();
  await editor().openFile('notes.txt');
  await editor().page.locator('iframe.webview').waitFor({ state: 'hidden' });
  await editor().tab('Election:').click();
  await press('Step forward');
  await expectShown('position').toBe('2 / 42');

  await editor().runCommand(RUN);
  await expectShown('position').toBe('0 / 42');
});

test('a refused run shows its problem, which leads to its place', async () => {
  await editor().openFile('refused.elect');
  await editor().runCommand(RUN);
  await expectShown('problem').toContain('initiators 9');
  await shown('problem').getByRole('button').click();
  await editor().page.locator('.part.statusbar').getByText('Ln 3, Col 13 (1 selected)').waitFor();
});

test.each([
  ['endless.elect', 'panel'],
  ['endless.elect', 'notification'],
  ['search.elect', 'notification'],
])('%s is cancelled from the %s', async (file, place) => {
  const running = await startEndlessRun(file);
  await (place === 'panel' ? press('Cancel') : notice().getByRole('button', { name: 'Cancel' }).click());
  await editor().panel.getByText('Cancelled').first().waitFor();
  await notice().waitFor({ state: 'hidden' });
  await expect.poll(() => processes('dist/child.js')).not.toContain(running);
});

test.each(ENDLESS)('the death of %s is told in the panel, and the next run works', async (file) => {
  process.kill(await startEndlessRun(file), 'SIGKILL');
  await editor().panel.getByText('The simulator was killed').first().waitFor();
  await expectNextRunToWork();
});

test.each(ENDLESS)('closing the panel during %s leaves no process', async (file) => {
  await startEndlessRun(file);
  await editor().tab('Election:').click({ button: 'middle' });
  await expect.poll(() => processes('dist/child.js')).toEqual([]);
  await notice().waitFor({ state: 'hidden' });
});

test('of twenty runs started at once the last is shown, and only its process and a spare are left', async () => {
  await editor().openFile('endless.elect');
  await titleButton().evaluate((button: HTMLElement) => {
    for (let run = 1; run < 20; run++) button.click();
  });
  await notice().waitFor();
  expect(await notice().count()).toBe(1);
  await expectNextRunToWork();
  await expect.poll(() => editor().tab('Election:').allInnerTexts()).toEqual([expect.stringContaining('two.elect')]);
  await notice().waitFor({ state: 'hidden' });
  await expect.poll(() => processes('dist/child.js')).toHaveLength(2);
});

test('an edit during a run marks the panel, and saving it replaces the run', async () => {
  const running = await startEndlessRun();
  await editor().goToLine(1);
  await editor().page.keyboard.press('Shift+End');
  await editor().page.keyboard.type('topology ring(3)');
  await editor().tab('endless.elect (edited since)').waitFor();
  expect(processes('dist/child.js')).toEqual([running]);

  await editor().runCommand('File: Save');
  await expectShown('position').toBe('0 / 12');
  await editor().tab('edited since').waitFor({ state: 'detached' });
  await expect.poll(() => processes('dist/child.js')).not.toContain(running);
  writeFileSync(join(editor().folder, 'endless.elect'), files['endless.elect']);
});

test('names with spaces and accents work for a scenario, its network and its module', async () => {
  await editor().openFile('Zürich Süd.elect');
  await editor().code.getByText('3 processes, 3 links').waitFor();
  await editor().runCommand(RUN);
  await expectShown('leader').toContain('2');
  await expectShown('verdict').toContain('ok');
});

test('the death of the extension host during a sweep leaves no process, and the editor starts another', async () => {
  const running = await startEndlessRun('sweep.elect');
  const [server] = processes('dist/server.js');
  process.kill(Number(execFileSync('ps', ['-o', 'ppid=', '-p', String(running)], { encoding: 'utf8' })), 'SIGKILL');
  await expect.poll(() => processes('dist/child.js')).not.toContain(running);
  await expect.poll(() => processes('dist/server.js')).not.toContain(server);
  await expect.poll(() => processes('dist/server.js')).toHaveLength(1);
  await expectNextRunToWork();
  await expect.poll(() => editor().tab('Election:').count()).toBe(1);
});

test('reloading the window during a run leaves no process', async () => {
  await startEndlessRun();
  await Promise.all([editor().page.waitForEvent('load'), editor().runCommand('Developer: Reload Window')]);
  await expect.poll(() => processes('dist/child.js')).toEqual([]);
  await lens(/Run$/).waitFor();
});

test('the panel keeps to its content security policy, which blocks what it should', async () => {
  await editor().openFile('two.elect');
  await lens(/Run$/).first().click();
  await expectShown('position').toBe('0 / 42');
  expect(editor().policyViolations).toEqual([]);

  await editor()
    .panel.locator('body')
    .evaluate((body) => {
      for (const [tag, textContent] of [
        ['script', 'document.body.dataset.injected = "yes"'],
        ['style', 'body { display: none }'],
      ]) {
        body.append(Object.assign(document.createElement(tag), { textContent }));
      }
    });
  await expect
    .poll(() => editor().policyViolations)
    .toEqual([expect.stringContaining('script-src'), expect.stringContaining('style-src')]);
  expect(await editor().panel.locator('body').getAttribute('data-injected')).toBeNull();
  expect(await shown('leader').isVisible()).toBe(true);
});
