import { spawnSync } from 'cross-spawn';
import { resolve } from 'node:path';
import which from 'which';

const example = resolve('examples/chang-roberts.elect');

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const elect = (...options) => run(process.execPath, 'dist/elect.js', 'run', example, ...options);
const code = which.sync('code', { nothrow: true });

if (code) {
  elect();
  console.log('\nOpening VS Code. Click Run above a scenario, or choose "Election Lab: Run Election" in the palette.');
  run(code, `--extensionDevelopmentPath=${resolve()}`, resolve('examples'), example);
} else {
  const page = resolve('dist/chang-roberts.html');
  elect('--html', page);
  console.log(
    `\nVS Code's "code" command is not on the PATH. To step through the run, open this in a browser:\n${page}`,
  );
}
