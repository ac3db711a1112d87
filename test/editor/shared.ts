import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Editor, type EditorOptions } from './editor';

/** Starts one editor for the tests of a file, and gives the moves that they share. */
export function sharedEditor(files: Record<string, string>, options: Omit<EditorOptions, 'files'> = {}) {
  let editor: Editor;
  beforeAll(async () => {
    editor = await Editor.start({ files, ...options });
  });
  afterAll(() => editor?.stop());
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await editor.screenshot(`.cache/failures/${task.name.replace(/\W+/g, '-')}.png`);
    await editor.closeAll();
  });

  const shown = (id: string) => editor.panel.getByTestId(id);
  return {
    editor: () => editor,
    shown,
    expectShown: (id: string) => expect.poll(() => shown(id).first().textContent()),
    press: (name: string | RegExp) => editor.panel.getByRole('button', { name, exact: true }).first().click(),
    /** Runs one scenario of a file, and waits for its trace. */
    async runLens(file: string, index = 0) {
      await editor.openFile(file);
      await editor.code.locator('.codelens-decoration a').filter({ hasText: /Run$/ }).nth(index).click();
      await shown('position').waitFor();
    },
  };
}
