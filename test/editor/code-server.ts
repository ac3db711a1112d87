import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Dark Modern',
  'workbench.quickOpen.closeOnFocusLost': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'typescript.disableAutomaticTypeAcquisition': true,
  'security.workspace.trust.startupPrompt': 'never',
  'git.enabled': false,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'editor.quickSuggestions': { other: 'off' },
};

const SERVE_FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-getting-started-override',
  '--disable-proxy',
  // Ends a server that an interrupted test has left behind.
  '--idle-timeout-seconds=600',
];

export interface CodeServer {
  url: string;
  stop(): Promise<void>;
}

/** The program that an environment variable names, else the one on the PATH. */
export function findProgram(name: string, variable: string): string {
  const path = which.sync(process.env[variable] ?? name, { nothrow: true });
  if (!path) throw new Error(`Put ${name} on the PATH or name it in ${variable}. See docs/development.md.`);
  return path;
}

/** Serves VS Code with the packaged extension installed. It keeps all its files in `home`, a path without spaces. */
export async function startCodeServer(home: string, settings: object): Promise<CodeServer> {
  const program = findProgram('code-server', 'CODE_SERVER');
  const [data, config, vsix] = ['data', 'config.yaml', 'extension.vsix'].map((name) => join(home, name));
  await mkdir(join(data, 'User'), { recursive: true });
  await writeFile(join(data, 'User', 'settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  await writeFile(config, 'auth: none\n');
  await copyFile('election-lab.vsix', vsix);

  const flags = ['--config', config, '--user-data-dir', data, '--extensions-dir', join(home, 'extensions')];
  const env = {
    ...process.env,
    // Its launcher takes the first Node on the PATH, and needs the one that it came with.
    PATH: dirname(program) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: home,
    XDG_CONFIG_HOME: home,
  };
  await promisify(execFile)(program, [...flags, '--install-extension', vsix], { env });

  if (!('security.workspace.trust.enabled' in settings)) flags.push('--disable-workspace-trust');
  // In a process group of its own, because the launcher passes no signal on.
  const server = spawn(program, [...flags, ...SERVE_FLAGS], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const url = await new Promise<string>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (chunk) => (log += chunk));
    server.stdout.on('data', (chunk) => {
      const address = /listening on (http:\S+)\s/.exec((log += chunk));
      if (address) resolve(address[1]);
    });
    server.on('error', reject).on('exit', () => reject(new Error(`code-server did not start:\n${log}`)));
  });

  return {
    url,
    async stop() {
      if (server.pid === undefined || server.exitCode !== null) return;
      process.kill(-server.pid, 'SIGKILL');
      await once(server, 'exit');
    },
  };
}
