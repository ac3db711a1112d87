import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const SIMPLEST = 'chang-roberts';

export interface Example {
  name: string;
  summary: string;
  text: string;
  /** The scenario and all that goes with it, by path within the examples. */
  paths: string[];
}

/** Each scenario file, with the files that it names, and each subfolder that has one. The simplest comes first. */
export function examplesIn(folder: string): Example[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => path.replaceAll(sep, '/'));
  const examples = paths
    .filter((path) => path.endsWith('.elect'))
    .map((path): Example => {
      const [name] = path.split(/[./]/);
      const text = readFileSync(join(folder, path), 'utf8');
      const belongs = (other: string) => other === path || other.startsWith(`${name}/`) || text.includes(`${other}"`);
      return { name, summary: firstSentence(text), text, paths: paths.filter(belongs) };
    });
  return examples.sort(
    (one, other) =>
      Number(other.name === SIMPLEST) - Number(one.name === SIMPLEST) || one.name.localeCompare(other.name),
  );
}

/** Of the comment that an example opens with. */
function firstSentence(text: string): string {
  const comment = /^(?:#.*\r?\n)+/.exec(text)?.[0] ?? '';
  return comment
    .replace(/\s*^#\s*/gm, ' ')
    .trim()
    .split(/(?<=[^.]{4}[.?]) (?=[A-Z])/)[0];
}
