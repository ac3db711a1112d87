import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type FrameLocator, type Locator, type Page } from 'playwright-core';
import { findProgram, startCodeServer } from './code-server';

const TIMEOUT_MS = 90_000;
const MENU_TRY_MS = 5000;

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

const THEMES = {
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  light: { name: 'Light Modern', className: 'vs' },
  contrast: { name: 'Dark High Contrast', className: 'hc-black' },
};

export interface EditorOptions {
  /** The workspace: texts by file name. */
  files: Record<string, string>;
  settings?: object;
  viewport?: { width: number; height: number };
  scale?: number;
}

/** A real VS Code in a browser, with the VSIX from `npm run package` installed. */
export class Editor {
  /** What the browser has refused to a webview, in its own words. */
  readonly policyViolations: string[] = [];

  private constructor(
    readonly page: Page,
    /** The folder of everything that it writes or has installed. */
    readonly home: string,
    readonly folder: string,
    readonly stop: () => Promise<void>,
  ) {
    page.on('console', (message) => {
      // The workbench has a policy of its own.
      const isInWebview = !message.location().url.includes('/workbench/workbench');
      if (isInWebview && message.text().includes('Content Security Policy')) this.policyViolations.push(message.text());
    });
  }

  static async start({ files, settings = {}, viewport, scale }: EditorOptions): Promise<Editor> {
    const home = await mkdtemp(join(tmpdir(), 'election-lab-'));
    const undo = [() => rm(home, { recursive: true, force: true, maxRetries: 5 })];
    const stop = async () => {
      for (const step of undo.splice(0).reverse()) await step();
    };
    try {
      const folder = join(home, 'élections à Zürich');
      await mkdir(folder);
      for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);

      const server = await startCodeServer(home, settings);
      undo.push(server.stop);
      const executablePath = findProgram('chromium', 'CHROMIUM');
      const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
      undo.push(() => browser.close());

      const page = await browser.newPage({
        viewport: viewport ?? { width: 1440, height: 900 },
        deviceScaleFactor: scale,
      });
      page.setDefaultTimeout(TIMEOUT_MS);
      await page.goto(`${server.url}?folder=${encodeURIComponent(folder)}`);
      await page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
      return new Editor(page, home, folder, stop);
    } catch (error) {
      await stop();
      throw error;
    }
  }

  /** The page inside the extension's webview. */
  get panel(): FrameLocator {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('iframe#active-frame');
  }

  /** The text editor in the first group. */
  get code(): Locator {
    return this.page.locator('.editor-group-container .editor-instance > .monaco-editor').first();
  }

  tab(title: string): Locator {
    return this.page.getByRole('tab').filter({ hasText: title });
  }

  notification(text: string): Locator {
    return this.page.locator('.notification-toast').filter({ hasText: text });
  }

  async openFile(name: string): Promise<void> {
    await this.quickOpen('');
    await this.pick(name);
    await this.page.locator(`.editor-group-container.active .monaco-editor[data-uri$="/${encodeURI(name)}"]`).waitFor();
  }

  /** Runs a command from the palette, by its whole title. */
  async runCommand(title: string): Promise<void> {
    await this.quickOpen('>');
    await this.pick(title, '>');
  }

  /** Chooses an item of the open quick pick, by its whole label. */
  async pick(label: string, prefix = ''): Promise<void> {
    await this.fillQuickInput(prefix + label);
    await this.page.locator('.quick-input-widget .label-name').getByText(label, { exact: true }).first().click();
  }

  /** Chooses a quick fix at the cursor. VS Code closes their menu at any change of the editor's layout, hence the tries. */
  async quickFix(title: string): Promise<void> {
    const menu = this.page.locator('.action-widget').first();
    for (let triesLeft = TIMEOUT_MS / MENU_TRY_MS; ; triesLeft--) {
      try {
        if (!(await menu.isVisible())) await this.runCommand('Quick Fix...');
        await menu.waitFor({ timeout: MENU_TRY_MS });
        // The menu ignores the mouse until it has moved.
        await this.page.mouse.move(0, 0);
        return await menu.getByText(title, { exact: true }).click({ timeout: MENU_TRY_MS });
      } catch (error) {
        if (triesLeft === 0) throw error;
      }
    }
  }

  /** Accepts the name that the save dialog suggests, and waits for the notice that a `kind` is saved. Returns its path. */
  async acceptSaving(name: string, kind: string): Promise<string> {
    const path = this.page.locator('.quick-input-box input:visible');
    await path.waitFor();
    while (!(await path.inputValue()).includes(name)) await this.page.waitForTimeout(50);
    await this.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await this.notification(`Saved: ${kind}`).waitFor();
    await this.runCommand('Notifications: Clear All Notifications');
    return join(this.folder, name);
  }

  /** Puts the cursor at the start of a line of the focused editor. */
  async goToLine(line: number): Promise<void> {
    await this.quickOpen(`:${line}`);
    await this.page.locator('.quick-input-widget .monaco-list-row', { hasText: `line ${line}` }).click();
    await this.page.locator('.part.statusbar').getByText(`Ln ${line}, Col 1`).waitFor();
  }

  /** Closes every tab, and discards unsaved text. */
  async closeAll(): Promise<void> {
    const tabs = this.page.locator('.editor-group-container .tab');
    for (let left = await tabs.count(); left > 0; left--) {
      await this.runCommand('View: Revert and Close Editor');
      await tabs.nth(left - 1).waitFor({ state: 'detached' });
    }
  }

  async setTheme(theme: keyof typeof THEMES): Promise<void> {
    await this.runCommand('Preferences: Color Theme');
    await this.page.getByPlaceholder(/Select Color Theme/).waitFor();
    await this.pick(THEMES[theme].name);
    await this.page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();
  }

  async screenshot(path: string): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.page.screenshot({ path });
  }

  /** By the mouse, which works wherever the keyboard's focus is and leaves the active editor as it was. */
  private async quickOpen(text: string): Promise<void> {
    await this.page.locator('.command-center-center').click();
    await this.fillQuickInput(text);
  }

  /** Not by the keyboard: a webview takes the focus some time after its tab is chosen, and would get the keys. */
  private async fillQuickInput(text: string): Promise<void> {
    await this.page.locator('.quick-input-box input:visible').evaluate((input: HTMLInputElement, value) => {
      input.value = value;
      input.dispatchEvent(new Event('input'));
    }, text);
  }
}
