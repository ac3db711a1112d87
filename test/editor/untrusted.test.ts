import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { RING, STARTER } from '../modules/folder';
import { Editor } from './editor';

test("Restricted Mode refuses a user's module, and runs a built-in algorithm", async () => {
  const editor = await Editor.start({
    files: {
      'mine.ts': `require('node:fs').writeFileSync(__dirname + '/ran', '');${STARTER}`,
      'mine.elect': RING,
      'ring.elect': 'topology ring(4); algorithm lelann',
    },
    settings: { 'security.workspace.trust.enabled': true },
  });
  onTestFinished(editor.stop);
  const shown = (id: string) => expect.poll(() => editor.panel.getByTestId(id).first().textContent());

  await editor.openFile('mine.elect');
  await editor.runCommand('Election Lab: Run Election');
  await shown('problem').toContain('does not run in Restricted Mode');
  await editor.openFile('ring.elect');
  await editor.runCommand('Election Lab: Run Election');
  await shown('leader').toBe('1');
  expect(existsSync(join(editor.folder, 'ran'))).toBe(false);
});
