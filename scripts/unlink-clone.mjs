import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// To prepare a git URL, npm runs `npm install` in a temporary clone. Under `--global` that inherits the flag, and so
// turns the folder being installed into a link to the clone, which is then deleted. This puts the folder back.
const { _PACOTE_NO_PREPARE_: isTemporaryClone, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;

if (isTemporaryClone) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
