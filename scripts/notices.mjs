import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[sc]e|copying|notice|copyrightnotice)/i;
const RULE = '-'.repeat(80);

/** The notices of every package that left code in a bundle, from esbuild's record of the builds. */
export function thirdPartyNotices(metafiles) {
  const bundlesByFolder = new Map();
  for (const [bundle, { inputs }] of metafiles.flatMap(({ outputs }) => Object.entries(outputs))) {
    for (const [input, { bytesInOutput }] of Object.entries(inputs)) {
      const folder = PACKAGE_FOLDER.exec(input)?.[0];
      if (!folder || bytesInOutput === 0) continue;
      bundlesByFolder.set(folder, (bundlesByFolder.get(folder) ?? new Set()).add(basename(bundle)));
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
