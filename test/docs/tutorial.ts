import { readFileSync } from 'node:fs';

/** A file as it stands after a block of the page, or a command with the lines that the page says it prints. */
export type Step = { file: string; text: string } | { words: string[]; lines: string[] };

/** The blocks of a page that name a file after their language, and its `console` blocks, in order. */
export function stepsOf(page: string): Step[] {
  const files: Record<string, string> = {};
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w+) ?([\w.-]*)(, continued)?\n(.*?)^```/gms);
  return [...blocks].flatMap(([, language, file, continued, body]): Step[] => {
    if (language === 'console')
      return body
        .split(/^\$ elect /m)
        .slice(1)
        .map(commandOf);
    if (file === '') return [];
    if (language === 'diff') files[file] = patched(files[file], body);
    else files[file] = continued ? `${files[file]}\n${body}` : body;
    return [{ file, text: files[file] }];
  });
}

function commandOf(transcript: string): Step {
  const [command, ...lines] = transcript.trimEnd().split('\n');
  return { words: Array.from(command.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word), lines };
}

function patched(text: string, diff: string): string {
  const side = (other: string) => diff.replace(/^(.)(.*\n)/gm, (_, mark, line) => (mark === other ? '' : line));
  if (!text.includes(side('+'))) throw new Error(`This does not apply:\n${diff}`);
  return text.replace(side('+'), side('-'));
}
