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

/** Indexes the lines once, so that locating many offsets costs no more than reading the text. */
export function locator(text: string): (offset: number) => Place {
  const lines = [...text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)];
  return (offset) => {
    const index = countWhile(lines.length, (line) => lines[line].index <= offset) - 1;
    // The pattern also matches the nothing after an unfinished last line.
    const line = index > 0 && !/[\r\n]$/.test(lines[index - 1][0]) ? index - 1 : index;
    return { line: line + 1, column: offset - lines[line].index + 1, lineText: lines[line][0].trimEnd() };
  };
}
