import { TextDocument } from 'vscode-languageserver-textdocument';
import { analyse } from '../../src/service/analysis';

export const URI = 'file:///ring.elect';

/** Analyses a text in which `|` marks the cursor. */
export function marked(text: string) {
  const document = TextDocument.create(URI, 'elect', 1, text.replace('|', ''));
  return { document, analysis: analyse(document), cursor: document.positionAt(text.indexOf('|')) };
}
