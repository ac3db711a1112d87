import { catalogue, type Entry } from '../language/reference';
import { Output } from './output/output';
import { asJson, print } from './output/terminal';

export function list({ json }: { json?: boolean }): number {
  const sections = catalogue();
  const texts = Object.entries(sections).map(
    ([title, entries]) => `${title[0].toUpperCase()}${title.slice(1)}\n${entries.map(formatEntry).join('\n')}`,
  );
  if (json) new Output().replace(asJson(sections));
  else print(texts.join('\n\n'));
  return 0;
}

function formatEntry({ usage, summary, details }: Entry): string {
  const lines = [summary, ...Object.entries(details).map(([label, text]) => `${label}: ${text}`)];
  return `  ${usage}\n${lines.map((line) => `      ${line}`).join('\n')}`;
}
