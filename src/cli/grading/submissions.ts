import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { reasonFor } from '../../jobs/file-errors';
import { compile } from '../../language/compile';
import { MODULE_NAME } from '../../language/vocabulary';
import type { Use } from '../../model/parameters';
import { listed } from '../../model/wording';

/** A module by its full path, a built-in algorithm, or why it is neither. */
export type Submission = { name: string } & ({ module: string } | { builtIn: Use } | { refusal: string });

/** What was handed in: a file, or a folder of one's own. */
type Found = { path: string } & ({ module: string } | { refusal: string });

/** Each is named by its path within the folder that holds them all, and never by what it declares. */
export function findSubmissions(words: string[], reference: string[]): Submission[] {
  const all = words.filter((word) => existsSync(word)).flatMap(foundAt);
  const isWanted = ({ path }: Found): boolean =>
    !reference.includes(path) || words.some((word) => resolve(word) === path);
  const found = [...new Map(all.filter(isWanted).map((each) => [each.path, each])).values()];
  const root = commonFolder(found.map(({ path }) => path));
  return [
    ...found.map(({ path, ...rest }) => ({ name: relative(root, path).replaceAll(sep, '/').normalize(), ...rest })),
    ...[...new Set(words)].filter((word) => !existsSync(word)).map((name) => ({ name, builtIn: builtIn(name) })),
  ];
}

export function commonFolder(paths: string[]): string {
  let folder = dirname(paths.at(0) ?? '');
  const holds = (path: string): boolean => path.startsWith(join(folder, sep));
  while (!paths.every(holds) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

function builtIn(word: string): Use {
  if (/[\\/*?]/.test(word) || MODULE_NAME.test(word)) throw new Error(`there is no file or folder ${word}`);
  const { scenarios, diagnostics } = compile(`topology ring(3); algorithm ${word}`, word);
  const use = scenarios.at(0)?.sketches.at(0)?.algorithm?.use;
  if (use !== undefined) return use;
  throw new Error(`${word} is no file, folder or built-in algorithm. ${diagnostics.at(0)?.message ?? ''}`);
}

function foundAt(word: string): Found[] {
  const path = resolve(word);
  if (!statSync(path).isDirectory()) {
    if (MODULE_NAME.test(word)) return [{ path, module: path }];
    throw new Error(`${word} is no module. A submission is a .ts or .js file`);
  }
  const found = entriesOf(path).map(entryAt);
  if (found.some((each) => 'module' in each)) return found;
  throw new Error(`the folder ${word} holds no .ts or .js file`);
}

/** What cannot be graded gets a row too, so that nobody's work is passed over in silence. */
function entryAt(path: string): Found {
  try {
    if (!statSync(path).isDirectory())
      return MODULE_NAME.test(path) ? { path, module: path } : { path, refusal: 'It is not a .ts or .js file.' };
    const modules = entriesOf(path).filter((entry) => MODULE_NAME.test(entry));
    const module = modules.length === 1 ? modules[0] : modules.find((entry) => parse(entry).name === 'index');
    if (module !== undefined) return { path, module };
    if (modules.length === 0) return { path, refusal: 'The folder holds no .ts or .js file.' };
    const names = listed(modules.map((entry) => parse(entry).base));
    return { path, refusal: `The folder holds ${names}. Call the algorithm's file index.ts.` };
  } catch (error) {
    return { path, refusal: `It cannot be read: ${reasonFor(error)}.` };
  }
}

/** What tools leave about, and what Election Lab itself reads or writes. */
const NOBODYS_WORK =
  /^\.|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$|\.(d\.[cm]?ts|elect|elect-trace|json|csv|xml|md)$/i;

function entriesOf(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !NOBODYS_WORK.test(name));
  return names.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(folder, name));
}
