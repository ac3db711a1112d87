import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const read = (path: string): string => readFileSync(path, 'utf8');

/** The fenced blocks of a page. One may name a file after its language, and add ", continued". */
export function blocksOf(page: string) {
  return Array.from(read(page).matchAll(/^```(\w*) ?([\w./-]*)(, continued)?\n(.*?)^```/gms), (match) => {
    const [, language, file, continued, body] = match;
    return { language, file, isContinued: continued !== undefined, body };
  });
}
