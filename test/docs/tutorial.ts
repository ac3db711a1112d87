import { blocksOf } from './pages';

export type Step =
  /** A file as it stands after a block of the page. */
  | { file: string; text: string }
  /** A change to a file that a command wrote. */
  | { patched: string; diff: string }
  /** A call of `elect`, with the lines that the page says it prints. */
  | { words: string[]; lines: string[] }
  | { script: string };

/** What a reader of a page does, in order. */
export function stepsOf(page: string): Step[] {
  const files: Record<string, string> = {};
  return blocksOf(page).flatMap(({ language, file, isContinued, body }): Step[] => {
    if (language === 'console')
      return body
        .split(/^\$ elect /m)
        .slice(1)
        .map(commandOf);
    if (language === 'sh') return [{ script: body }];
    if (file === '') return [];
    if (language === 'diff' && !(file in files)) return [{ patched: file, diff: body }];
    if (language === 'diff') files[file] = withPatch(files[file], body);
    else files[file] = isContinued ? `${files[file]}\n${body}` : body;
    return [{ file, text: files[file] }];
  });
}

function commandOf(transcript: string): Step {
  const [command, ...lines] = transcript.trimEnd().split('\n');
  return { words: Array.from(command.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word), lines };
}

export function withPatch(text: string, diff: string): string {
  const side = (other: string) => diff.replace(/^(.)(.*\n)/gm, (_, mark, line) => (mark === other ? '' : line));
  if (!text.includes(side('+'))) throw new Error(`This does not apply:\n${diff}`);
  return text.replace(side('+'), side('-'));
}
