import { readFile } from 'node:fs/promises';
import { Editor } from '../test/editor/editor';

const EXAMPLE = 'bully.elect';
/** In its second scenario, the step in which the winner announces itself and is about to die. */
const STEPS = 12;
/** Leaves the panel wide enough for its two columns. */
const CODE_WIDTH = 620;

const editor = await Editor.start({
  files: { [EXAMPLE]: await readFile(`examples/${EXAMPLE}`, 'utf8') },
  settings: {
    'breadcrumbs.enabled': false,
    'editor.fontSize': 13,
    'editor.glyphMargin': false,
    'editor.folding': false,
    'editor.lineNumbersMinChars': 4,
    'workbench.activityBar.location': 'hidden',
  },
  viewport: { width: 1680, height: 940 },
  scale: 1.5,
});
try {
  await editor.openFile(EXAMPLE);
  await editor.runCommand('View: Toggle Primary Side Bar Visibility');
  await editor.code.locator('.codelens-decoration a').filter({ hasText: /Run$/ }).nth(1).click();
  await editor.panel.getByTestId('position').waitFor();
  const sash = editor.page.locator('.part.editor .monaco-sash.vertical:not(.disabled)').first();
  await sash.hover();
  await editor.page.mouse.down();
  await editor.page.mouse.move(CODE_WIDTH, 400, { steps: 5 });
  await editor.page.mouse.up();
  await editor.panel.getByRole('tab', { name: 'Both' }).click();
  await editor.panel.getByRole('tab', { name: 'Inspector' }).click();
  for (let step = 1; step <= STEPS; step++) {
    await editor.panel.getByRole('button', { name: 'Step forward' }).click();
    await editor.panel.getByTestId('position').getByText(`${step} /`).waitFor();
  }
  await editor.screenshot('media/screenshot.png');
} finally {
  await editor.stop();
}
