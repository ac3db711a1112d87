import { readFile } from 'node:fs/promises';
import { Editor } from '../test/editor/editor';

const EXAMPLE = 'chang-roberts.elect';
/** Far enough into the run that some processes have lost while tokens are still on their way. */
const STEPS = 12;

const editor = await Editor.start({
  files: { [EXAMPLE]: await readFile(`examples/${EXAMPLE}`, 'utf8') },
  settings: { 'breadcrumbs.enabled': false, 'editor.wordWrap': 'on', 'workbench.activityBar.location': 'hidden' },
  scale: 1.5,
});
try {
  await editor.openFile(EXAMPLE);
  await editor.runCommand('View: Toggle Primary Side Bar Visibility');
  await editor.code.locator('.codelens-decoration a').first().click();
  await editor.panel.getByTestId('position').waitFor();
  for (let step = 1; step <= STEPS; step++) {
    await editor.panel.getByLabel('Step forward').click();
    await editor.panel.getByTestId('position').getByText(`${step} /`).waitFor();
  }
  await editor.screenshot('media/screenshot.png');
} finally {
  await editor.stop();
}
