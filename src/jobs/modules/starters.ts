import { posix } from 'node:path';
import { defaultProtocol } from '../../language/reference';
import type { Algorithm, Needs } from '../../model/algorithm';

/** The texts from which a new algorithm is made. The build writes them to dist/kit.json. */
export interface Kit {
  /** Of the public interface. */
  declarations: string;
  starter: { module: string; scenario: string };
  /** Of the built-in algorithms, by path within their folder. */
  sources: Record<string, string>;
}

/** One for a folder. It stands in for the package, so that the editor has types with nothing installed. */
export const TYPES_FILE = 'election-lab.d.ts';

const STARTER_NAME = 'my-election';
const IMPORT = /^import (type )?\{([^}]*)\} from '([^']+)';\n/gm;

const TOPOLOGIES: Record<Needs['network'], string> = {
  ring: 'ring',
  'two-way-ring': 'ring',
  tree: 'random-tree',
  'spanning-tree': 'ring',
  connected: 'ring',
  'strongly-connected': 'ring',
  complete: 'complete',
};

export function objectionToName(name: string): string | undefined {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(name)) return 'Use letters, digits and hyphens, with no ending.';
  // The editor would take election-lab.d.ts for that module's own declarations.
  return `${name}.d.ts` === TYPES_FILE ? 'That is the name of the library.' : undefined;
}

export function typesFile({ declarations }: Kit): string {
  const body = declarations.replace(/(?<=^|^export )declare /gm, '').replace(/^(?=.)/gm, '  ');
  const note = '// Types for the editor. Delete this file, and "Election Lab: New Algorithm" writes it afresh.';
  return `${note}\ndeclare module 'election-lab' {\n${body}}\n`;
}

/** A module and its scenario, by relative path. The parts that a built-in original imports go in a folder of that name. */
export function starterFiles(kit: Kit, name: string, original?: Algorithm): Record<string, string> {
  const files = original
    ? { ...copyOf(kit, original, name), [`${name}.elect`]: comparisonWith(original, name) }
    : { [`${name}.ts`]: kit.starter.module, [`${name}.elect`]: kit.starter.scenario.replace(STARTER_NAME, name) };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, withTypes(path, text)]));
}

function withTypes(path: string, text: string): string {
  if (!path.endsWith('.ts')) return text;
  return `/// <reference path="${path.includes('/') ? '..' : '.'}/${TYPES_FILE}" />\n${text}`;
}

function copyOf({ sources }: Kit, original: Algorithm, name: string): Record<string, string> {
  const naming = `\n  name: '${original.name}',\n`;
  const files: Record<string, string> = {};

  function copy(source: string, target: string): void {
    if (target in files) return;
    files[target] = '';
    const fromInterface: string[] = [];
    const text = sources[source].replace(IMPORT, (line, onlyTypes = '', names: string, specifier: string) => {
      const imported = `${posix.join(posix.dirname(source), specifier)}.ts`;
      if (!(imported in sources)) {
        fromInterface.push(...names.split(',').flatMap((each) => (each.trim() ? onlyTypes + each.trim() : [])));
        return '';
      }
      const part = `${name}/${posix.basename(specifier)}`;
      copy(imported, `${part}.ts`);
      return line.replace(specifier, `./${posix.relative(posix.dirname(target), part)}`);
    });
    files[target] =
      fromInterface.length > 0 ? `import { ${fromInterface.join(', ')} } from 'election-lab';\n${text}` : text;
  }

  const [entry] = Object.keys(sources).filter((path) => sources[path].includes(naming));
  copy(entry, `${name}.ts`);
  files[`${name}.ts`] = files[`${name}.ts`]
    .replace(naming, `\n  name: '${name}',\n`)
    .replace(/^ {2}title: '(.*)',$/m, "  title: '$1, my copy',")
    .replace(/^ {2}aliases: .*\n/m, '')
    .replace(/^export const \w+ = (?=defineAlgorithm)/m, 'export default ');
  return files;
}

function comparisonWith(original: Algorithm, name: string): string {
  const { needs, caution } = defaultProtocol(original);
  const topology = TOPOLOGIES[needs.network];
  return `algorithm "./${name}.ts"
ids random
${caution === undefined ? '' : 'delay synchronous\n'}
scenario "One run" {
  topology ${topology}(6)
}

scenario "Beside the original" {
  vary algorithm in "./${name}.ts", ${original.name}
  vary size in 4, 8, 16
  topology ${topology}(size)
  runs 50
  plot messages by size
}
`;
}
