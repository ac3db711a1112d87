import { existsSync } from 'node:fs';
import { isAbsolute, normalize } from 'node:path';

const WILDCARDS = /([*?]+)/;

/** The shells of Windows leave `*.elect` to the program. A pattern that matches nothing stays, to be reported missing. */
export async function expanded(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(matchesOf))).flat();
}

async function matchesOf(path: string): Promise<string[]> {
  if (!WILDCARDS.test(path) || existsSync(path)) return [path];
  const { convertPathToPattern, globSync } = await import('tinyglobby');
  const pieces = path.split(WILDCARDS).map((piece, index) => (index % 2 === 1 ? piece : convertPathToPattern(piece)));
  const found = globSync(pieces.join(''), { absolute: isAbsolute(path), expandDirectories: false });
  return found.length === 0 ? [path] : found.map((each) => normalize(each)).sort();
}
