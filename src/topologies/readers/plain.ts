import { Flaw, quoted } from './flaw';
import { endColumns } from './headings';
import { countNote, linesOf, loneNumber, refuseTitle, type Line } from './lines';
import { Listing } from './listing';

export function readEdges(text: string): Listing {
  const listing = new Listing();
  const lines = linesOf(text);
  const first = linesOf(text).next().value;
  const headed = first && endColumns(first.fields);
  if (headed) lines.next();
  else refuseTitle(linesOf(text), 2);

  const [source, target] = headed ?? [0, 1];
  for (const line of lines) {
    const { fields, offset } = line;
    if (fields.length <= Math.max(source, target)) {
      throw new Flaw(`An edge needs two names, but the line has only ${quoted(line.text.trim())}.`, offset);
    }
    if (fields.length > 2) refuseSpacedName(line);
    listing.join(listing.process(fields[source], offset), listing.process(fields[target], offset), offset);
  }
  return listing;
}

/** In `New York, Boston` the first two fields are not the two ends. */
function refuseSpacedName({ text, offset }: Line): void {
  const cells = text.split(/[\t,;]/, 2).map((cell) => cell.trim());
  const spaced = cells.find((cell) => cell.includes(' ') && /^[\p{L}.' -]+$/u.test(cell));
  if (cells.length < 2 || spaced === undefined) return;
  throw new Flaw(`${quoted(spaced)} could be one name or several. Put a name with a space in double quotes.`, offset);
}

export function readAdjacency(text: string): Listing {
  return readCounted(text, (listing, lines) => {
    listing.repeats = 'mirrored';
    // Those that have a line come first, so that the positions follow the lines.
    for (const { fields, offset } of lines()) listing.process(fields[0], offset);
    for (const { fields, offset } of lines()) {
      const [owner, ...neighbours] = fields.map((name) => listing.process(name, offset));
      for (const neighbour of neighbours) listing.join(owner, neighbour, offset);
    }
  });
}

export function readRing(text: string): Listing {
  return readCounted(text, (listing, lines) => {
    for (const { fields, offset } of lines()) for (const name of fields) listing.declare(name, offset);
    const size = listing.names.length;
    for (let position = 0; position < size; position++) listing.join(position, (position + 1) % size, 0);
  });
}

/** A lone first number is a count exactly when that many processes follow, which only reading them can tell. */
function readCounted(text: string, fill: (listing: Listing, lines: () => Iterable<Line>) => void): Listing {
  refuseTitle(linesOf(text));
  const read = (skipsFirst: boolean): Listing => {
    const listing = new Listing();
    fill(listing, () => {
      const lines = linesOf(text);
      if (skipsFirst) lines.next();
      return lines;
    });
    return listing;
  };
  const count = loneNumber(linesOf(text).next().value);
  if (count === undefined) return read(false);
  const rest = read(true);
  if (rest.names.length !== count) return read(false);
  rest.notes.push(countNote(count));
  return rest;
}
