import { catalogue, type Entry } from '../language/reference';
import { printJson } from './json';

export function list({ json }: { json?: boolean }): void {
  const sections = catalogue();
  if (json) return printJson(sections);
  const text = Object.entries(sections).map(
    ([title, entries]) => `${title[0].toUpperCase()}${title.slice(1)}\n${entries.map(formatEntry).join('\n')}\n`,
  );
  process.stdout.write(text.join('\n'));
}

function formatEntry({ usage, summary, details }: Entry): string {
  const lines = [summary, ...Object.entries(details).map(([label, text]) => `${label}: ${text}`)];
  return `  ${usage}\n${lines.map((line) => `      ${line}`).join('\n')}`;
}
