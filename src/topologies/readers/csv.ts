import { counted } from '../../model/wording';
import { Flaw, quoted } from './flaw';
import { endColumns } from './headings';
import type { Libraries } from './libraries';
import { isWholeNumber, Listing } from './listing';

/** Spreadsheets put titles and notes above a table. The header is looked for on this many lines. */
const MOST_ABOVE_HEADER = 20;
const OPTIONS = { newline: '\n', skipEmptyLines: 'greedy', comments: '#' } as const;

interface Table {
  /** Where its first row of data begins. */
  start: number;
  columns: [number, number];
  /** Left to the library where absent. */
  delimiter?: string;
}

export function readCsv(text: string, libraries: Libraries): Listing {
  const listing = new Listing();
  const table = findHeader(text, libraries, listing.notes);
  if (table !== undefined) return readRows(listing, text, table, libraries).listing;

  const { first, second } = readRows(listing, text, { start: 0, columns: [0, 1] }, libraries);
  const { from, to } = listing.edges.list();
  const isApart = from.length > 1 && from.every((end, edge) => edge === 0 || Math.min(end, to[edge]) > 1);
  if (!isApart || first.some(isWholeNumber)) return listing;
  const row = `The first row, ${first.map(quoted).join(' and ')},`;
  if (!listing.names.slice(2).every(isWholeNumber)) {
    listing.notes.push(`${row} is read as a link. If it is a header, call the columns source and target.`);
    return listing;
  }
  const numbered = new Listing();
  numbered.notes.push(`${row} is read as a header, since only numbers follow.`);
  return readRows(numbered, text, { start: second, columns: [0, 1] }, libraries).listing;
}

/** Each line is parsed alone, so that neither a title nor a decimal comma has a say in the separator. */
function findHeader(text: string, libraries: Libraries, notes: string[]): Table | undefined {
  let [start, skipped] = [0, 0];
  for (const line of text.split('\n', MOST_ABOVE_HEADER)) {
    start += line.length + 1;
    const { data, meta } = libraries.csv().parse<string[]>(line, OPTIONS);
    const columns = endColumns(data.at(0) ?? []);
    if (columns === undefined) {
      skipped += data.length;
      continue;
    }
    if (skipped > 0) notes.push(`Skipped ${counted(skipped, 'row')} above the header.`);
    return { start, columns, delimiter: meta.delimiter };
  }
  return undefined;
}

/** Also returns the names in the first row, and where the second begins. */
function readRows(listing: Listing, text: string, { start, columns, delimiter }: Table, libraries: Libraries) {
  const opening = { first: new Array<string>(), second: start };
  let after = start;
  libraries.csv().parse<string[]>(text.slice(start), {
    ...OPTIONS,
    delimiter,
    step({ data, errors, meta }) {
      const previous = after;
      after = start + meta.cursor;
      const badQuote = errors.find(({ type }) => type === 'Quotes');
      if (badQuote)
        throw new Flaw('A quote is never closed, or text follows the closing one.', start + (badQuote.index ?? 0));
      // Blank lines may lie before the row, so its end is the surer place.
      const offset = Math.max(previous, after - 1);
      const [source, target] = columns.map((column) => {
        const name = unquoted(data.at(column) ?? '');
        if (name !== '') return name;
        throw new Flaw(
          `A link needs two names, but column ${column + 1} is empty in ${quoted(data.join(meta.delimiter))}.`,
          offset,
        );
      });
      if (listing.edges.length === 0) Object.assign(opening, { first: [source, target], second: after });
      listing.join(listing.process(source, offset), listing.process(target, offset), offset);
    },
  });
  return { listing, ...opening };
}

/** After a space, the library takes quotes for part of the name. */
function unquoted(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, '$1');
}
