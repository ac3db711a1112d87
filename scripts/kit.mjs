// Writes the library's declarations, and what "New Algorithm" needs at hand: see src/jobs/modules/starters.ts.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

async function declarationsOf(input) {
  const { output } = await build({ input, plugins: [dts({ dtsOnly: true })], write: false });
  return output[0].code;
}

const paths = readdirSync('src/algorithms', { recursive: true }).filter((path) => path.endsWith('.ts'));
const kit = {
  declarations: await declarationsOf('./src/model/public-interface.ts'),
  starter: { module: read('examples/my-election.ts'), scenario: read('examples/my-election.elect') },
  sources: Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), read(`src/algorithms/${path}`)])),
};
writeFileSync('dist/kit.json', JSON.stringify(kit));
writeFileSync('dist/library.d.ts', await declarationsOf('./src/library/index.ts'));
