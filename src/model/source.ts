import { countWhile } from './bisect';

/** A stretch of a scenario's text, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** An edit that cures a diagnostic: `text` takes the place of `span`, or else of the diagnostic's own. */
export interface Fix {
  title: string;
  text: string;
  span?: Span;
}

export interface Diagnostic {
  severity: 'error' | 'warning';
  message: string;
  span: Span;
  fix?: Fix;
  /** The warning is about an assumption of the algorithm, so some run may fail. */
  brokenAssumption?: true;
  /** Where the mistake is in a module that the text names. */
  inCode?: CodePlace;
}

/** Lines and columns count from 1. */
export interface Place {
  line: number;
  column: number;
  lineText: string;
}

/** A place in a user's module. */
export interface CodePlace extends Place {
  /** The full path. */
  file: string;
}

/** How much of the line to mark: a name, or else one character. */
export function markedLength({ column, lineText }: Place): number {
  return /^[\w$]+/.exec(lineText.slice(column - 1))?.[0].length ?? 1;
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}

/** Indexes the lines once and as far as needed, so that locating many offsets costs no more than reading the text. */
export function locator(text: string): (offset: number) => Place {
  const starts = [0];
  const lineEnd = /\r\n?|\n|$/g;
  return (offset) => {
    while (starts[starts.length - 1] <= Math.min(offset, text.length)) {
      // The last line takes in the offset at the very end.
      starts.push(lineEnd.exec(text)?.[0] ? lineEnd.lastIndex : text.length + 1);
    }
    const line = countWhile(starts.length - 1, (index) => starts[index] <= offset);
    const start = starts[line - 1];
    return { line, column: offset - start + 1, lineText: text.slice(start, starts[line]).trimEnd() };
  };
}
