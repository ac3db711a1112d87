import { MarkupKind, type MarkupContent } from 'vscode-languageserver';
import { algorithmEntry, describeParameter, wordEntry } from '../language/reference';
import { ALGORITHMS, isKeyword, STATEMENTS, type StatementWord } from '../language/vocabulary';
import type { Algorithm, Protocol } from '../model/algorithm';
import type { Word } from '../model/parameters';
import type { Term } from './terms';

export function markdown(paragraphs: readonly (string | false | undefined)[]): MarkupContent {
  return { kind: MarkupKind.Markdown, value: paragraphs.filter(Boolean).join('\n\n') };
}

/** Users' text must not become a link, a picture or an icon. */
export function escaped(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/\s+/g, ' ');
}

/** One line that begins with a word, and so cannot end the fence. */
export function code(line: string): string {
  return `\`\`\`elect\n${line}\n\`\`\``;
}

export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith('.') ? '' : '.');
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

export function algorithmOf({ word }: Term): Algorithm | undefined {
  return ALGORITHMS.find((algorithm) => algorithm === word);
}

/** What the reference says of a word, in paragraphs of Markdown. `protocol` is an algorithm's, with its arguments. */
export function describeTerm(term: Term, protocol?: Protocol): string[] {
  const { name, role, summary, word } = term;
  if (role === 'statement' && isKeyword(name)) {
    const { example, fallback }: StatementWord = STATEMENTS[name];
    return [code(example), summary ?? '', fallback === undefined ? '' : `Default: ${fallback}.`];
  }
  const algorithm = algorithmOf(term);
  if (algorithm) return describeAlgorithm(algorithm, protocol);
  if (summary === undefined) return [];
  if (word === undefined) return [`**${name}**`, asSentence(summary)];
  return [
    `**${escaped(wordEntry(word).usage)}**`,
    asSentence(summary),
    role === 'function' ? '' : describeParameters(word),
  ];
}

function describeAlgorithm(algorithm: Algorithm, protocol?: Protocol): string[] {
  const { summary, usage, details } = algorithmEntry(algorithm, protocol);
  return [
    `**${algorithm.title}**${usage === algorithm.name ? '' : ` \`${usage}\``}`,
    summary,
    `**Needs** ${details.needs}. **Elects** ${details.winner}. **Tolerates** ${details.tolerates}.`,
  ];
}

function describeParameters({ parameters }: Word): string {
  return bullets(Object.entries(parameters).map(([name, parameter]) => `\`${name}\`: ${describeParameter(parameter)}`));
}
