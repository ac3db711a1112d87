import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { study } from '../support';
import { blocksOf } from './pages';

const snippets = Object.entries<{ body: string[] }>(JSON.parse(readFileSync('syntaxes/snippets.json', 'utf8')));

/** As it is inserted: each tab stop at its default or its first choice. */
function expanded(snippet: string): string {
  const defaults = new Map<string, string>();
  return snippet
    .replace(/\$\{(\d)(?::([^}]*)|\|([^,]*)[^}]*)}/g, (_, stop, text, choice) => {
      defaults.set(stop, text ?? choice);
      return `$${stop}`;
    })
    .replace(/\$(\d)/g, (_, stop) => defaults.get(stop) ?? '');
}

test.each(snippets)('the snippet %j passes as it is inserted', async (_, { body }) => {
  expect((await study(expanded(body.join('\n')))).outcome).toBe('passed');
});

const fences = readdirSync('media/walkthrough').flatMap((name) =>
  blocksOf(`media/walkthrough/${name}`).map(({ body }) => [name, body]),
);

test.each(fences)("the walkthrough's scenario in %s does what it says", async (name, text) => {
  const search = name === 'break.md' ? 'schedules every; expect violation' : '';
  expect((await study(text + search)).outcome).toBe('passed');
});
