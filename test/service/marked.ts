import { readdirSync, readFileSync } from 'node:fs';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { analyse, type Folder } from '../../src/service/analysis';

export const URI = 'file:///ring.elect';

/** Analyses a text in which `|` marks the cursor. */
export function marked(text: string, folder?: Folder) {
  const document = TextDocument.create(URI, 'elect', 1, text.replace('|', ''));
  return { document, analysis: analyse(document, folder), cursor: document.positionAt(text.indexOf('|')) };
}

/** Each as its name and its text. */
export const EXAMPLES = readdirSync('examples')
  .filter((name) => name.endsWith('.elect'))
  .map((name): [string, string] => [name, readFileSync(`examples/${name}`, 'utf8')]);
