import type { CompletionItem } from 'vscode-languageserver';
import { FILE, GRAPH, isKeyword, SCENARIO, STATEMENTS, type StatementWord } from '../language/vocabulary';
import type { Term } from './terms';

/** What choosing a word writes, where that is more than the word. */
export interface Insertion {
  insertText?: string;
  /** The same with tab stops. */
  snippet?: string;
  /** What the editor should open next. */
  then?: 'suggest' | 'parameters';
}

export type Offer = CompletionItem & Insertion;

export function insertionOf({ name, role, word }: Term): Insertion {
  if (role === 'statement') return ofStatement(name);
  if (role === 'parameter') return { insertText: `${name}: ` };
  if (role === 'connective' && !name.startsWith('send')) return { insertText: `${name} ` };
  if (role === 'topology' && name === GRAPH) return { snippet: `${GRAPH} {\n\t\${1:1 -- 2 -- 3}\n}` };

  const required = Object.entries(word?.parameters ?? {}).filter(([, parameter]) => parameter.required);
  if (required.length === 0) return {};
  if (word === FILE) return { snippet: `${name}("$1")`, then: 'suggest' };
  // A word goes in with the numbers of its example, so that the scenario is right at once.
  const examples = word?.example?.match(/\d+/g);
  const stops = required.map(([label], index) =>
    role === 'function' ? '$1' : `\${${index + 1}:${examples?.[index] ?? label}}`,
  );
  return { snippet: `${name}(${stops.join(', ')})`, then: 'parameters' };
}

function ofStatement(name: string): Insertion {
  if (name === SCENARIO) return { snippet: `${SCENARIO} "\${1:Name}" {\n\t$0\n}` };
  if (!isKeyword(name)) return {};
  const { example }: StatementWord = STATEMENTS[name];
  if (example === name) return {};
  const rest = example.slice(name.length + 1);
  // A lone number is quicker to type over than to choose.
  if (/^[\d.e%]+$/.test(rest)) return { insertText: `${name} `, snippet: `${name} \${1:${rest}}` };
  return { insertText: `${name} `, then: 'suggest' };
}
