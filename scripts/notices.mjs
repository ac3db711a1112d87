import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[sc]e|copying|notice|copyrightnotice)/i;
const RULE = '-'.repeat(80);

/** The notices of every package that left code in a bundle. `contents` pairs each bundle with the files that did. */
export function thirdPartyNotices(contents) {
  const bundlesByFolder = new Map();
  for (const [bundle, paths] of contents) {
    for (const path of paths) {
      const folder = PACKAGE_FOLDER.exec(relative('.', path).replaceAll(sep, '/'))?.[0];
      if (folder) bundlesByFolder.set(folder, (bundlesByFolder.get(folder) ?? new Set()).add(bundle));
    }
  }
  const notices = [...bundlesByFolder].map(([folder, bundles]) => notice(folder, [...bundles])).sort();
  return ['Election Lab bundles the following software.', ...notices].join(`\n\n${RULE}\n`) + '\n';
}

function notice(folder, bundles) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (texts.length === 0) texts.push(`By ${author.name ?? author}. The package comes with no licence file.`);
  return [`${name} ${version} (${license}), in ${bundles.join(', ')}\n${RULE}`, ...texts].join('\n\n');
}
