import { LIMITS } from '../../model/limits';
import { formatNumber } from '../../model/wording';
import { Flaw, quoted } from './flaw';
import { isWholeNumber } from './listing';

export interface Line {
  text: string;
  offset: number;
  /** At least one. */
  fields: string[];
}

/** A quoted name, a comment, or a bare name. Spaces, commas and semicolons lie between them. */
const FIELD = /"[^"]*"?|#.*|[^\s,;]+/gs;
/** What people put between a process and its neighbours. */
const CONNECTOR = /^(?:<?-+>?|:)$/;

/** The lines of a plain layout that hold anything but a comment. */
export function* linesOf(file: string): Generator<Line, undefined> {
  for (let offset = 0, end; offset < file.length; offset = end + 1) {
    end = file.indexOf('\n', offset);
    if (end < 0) end = file.length;
    const text = file.slice(offset, end);
    const fields = text.startsWith('%') ? [] : fieldsOf(text, offset);
    if (fields.length > 0) yield { text, offset, fields };
  }
}

function fieldsOf(text: string, offset: number): string[] {
  const fields: string[] = [];
  FIELD.lastIndex = 0;
  for (let field; (field = FIELD.exec(text)?.[0]);) {
    if (fields.length > LIMITS.processes)
      throw new Flaw(`This line has more names than the limit of ${formatNumber(LIMITS.processes)}.`, offset);
    if (field.startsWith('"')) {
      if (field.length === 1 || !field.endsWith('"')) throw new Flaw('This quote is never closed.', offset);
      if (field.length > 2) fields.push(field.slice(1, -1));
    } else if (!field.startsWith('#') && !CONNECTOR.test(field)) {
      fields.push(field.endsWith(':') ? field.slice(0, -1) : field);
    }
  }
  return fields;
}

/** Words above nothing but numbers would silently become processes, and cost all the others their IDs. */
export function refuseTitle(lines: Iterable<Line>, columns = Infinity): void {
  let title: Line | undefined;
  let numbered = 0;
  for (const line of lines) {
    if (numbered === 0 && !line.fields.slice(0, 2).some(isWholeNumber)) title ??= line;
    else if (title !== undefined && line.fields.slice(0, columns).every(isWholeNumber)) numbered++;
    else return;
  }
  if (title === undefined || numbered < 2) return;
  const message = `${quoted(title.text.trim())} looks like a title, since only numbers follow. Put \`#\` before it.`;
  throw new Flaw(message, title.offset);
}

/** The number on a line that holds nothing else. */
export function loneNumber(line: Line | undefined): number | undefined {
  return line?.fields.length === 1 && isWholeNumber(line.fields[0]) ? Number(line.fields[0]) : undefined;
}

export function countNote(count: number): string {
  return `The first number, ${count}, is read as the count of the processes, not as one of them.`;
}
