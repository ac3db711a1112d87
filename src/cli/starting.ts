import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ALGORITHMS } from '../algorithms/catalogue';
import { examplesIn } from '../jobs/examples';
import { objectionToName, starterFiles, TYPES_FILE, typesFile, type Kit } from '../jobs/modules/starters';
import { nearest } from '../language/suggest';
import { normalise } from '../language/vocabulary';
import { makeFolder, Output } from './output/output';
import { print } from './output/terminal';

const EXAMPLES = join(__dirname, '..', 'examples');

/** Lists the examples, or copies one into the working directory. */
export function examples(name?: string): number {
  const known = examplesIn(EXAMPLES);
  if (name === undefined) {
    const lines = known.map((example) => `${example.name}\n    ${example.summary}`);
    print(`${lines.join('\n')}\n\n\`elect examples NAME\` copies one into this folder.`);
    return 0;
  }
  const { paths } = named(known, name.replace(/\.elect$/i, ''), 'example', 'elect examples');
  return writeNew(Object.fromEntries(paths.map((path) => [path, readFileSync(join(EXAMPLES, path), 'utf8')])));
}

/** As "New Algorithm" in the editor. */
export function newAlgorithm(name: string, from?: string): number {
  const objection = objectionToName(name);
  if (objection !== undefined) throw new Error(`"${name}" cannot name an algorithm. ${objection}`);
  const original = from === undefined ? undefined : named(ALGORITHMS, from, 'algorithm', 'elect list');
  const kit = JSON.parse(readFileSync(join(__dirname, 'kit.json'), 'utf8')) as Kit;
  const types: Record<string, string> = existsSync(TYPES_FILE) ? {} : { [TYPES_FILE]: typesFile(kit) };
  return writeNew({ ...starterFiles(kit, name, original), ...types });
}

function named<Item extends { name: string; aliases?: readonly string[] }>(
  items: readonly Item[],
  wanted: string,
  kind: string,
  lister: string,
): Item {
  const found = items.find(({ name, aliases = [] }) => [name, ...aliases].includes(normalise(wanted)));
  if (found) return found;
  const near = nearest(
    wanted,
    items.map(({ name }) => name),
  );
  throw new Error(
    `there is no ${kind} "${wanted}". ${near === undefined ? `\`${lister}\` shows them all.` : `Did you mean ${near}?`}`,
  );
}

/** It writes none of them if one is there already. */
function writeNew(files: Record<string, string>): number {
  const taken = Object.keys(files).find((path) => existsSync(path));
  if (taken !== undefined) throw new Error(`${taken} exists already, so nothing is written.`);
  for (const [path, text] of Object.entries(files)) {
    makeFolder(dirname(path));
    if (new Output(path).replace(text)) print(`wrote ${path}`);
  }
  return 0;
}
