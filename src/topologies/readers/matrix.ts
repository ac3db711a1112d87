import { counted } from '../../model/wording';
import { Flaw, quoted } from './flaw';
import { countNote, linesOf, loneNumber, refuseTitle, type Line } from './lines';
import { Listing } from './listing';

/** The last row tells the size, and the number of lines then tells whether a count and the IDs stand above the rows. */
export function readMatrix(text: string): Listing {
  const listing = new Listing();
  listing.repeats = 'mirrored';
  let [height, size] = [0, 0];
  for (const { fields } of linesOf(text)) [height, size] = [height + 1, fields.length];
  const lines = linesOf(text);
  const first = linesOf(text).next().value;
  if (first === undefined) return listing;
  if (first.fields.length !== size || height > size + 1) refuseTitle(linesOf(text));

  const count = height > 1 ? loneNumber(first) : undefined;
  if (count === size) {
    listing.notes.push(countNote(count));
    lines.next();
    height--;
  } else if (count !== undefined && size > 1) {
    throw new Flaw(`The count is ${count}, but the last row has ${counted(size, 'number')}.`, first.offset);
  }

  const header = height === size + 1 ? lines.next().value : undefined;
  if (header !== undefined) checkWidth(header, size, 'ID');
  let row = 0;
  let last = first;
  for (last of lines) {
    checkWidth(last, size, 'number');
    if (row === size) throw new Flaw(`A matrix with ${counted(size, 'column')} cannot have so many rows.`, last.offset);
    readRow(listing, row++, last);
  }
  if (row < size)
    throw new Flaw(`The matrix has ${counted(size, 'column')}, but ends after ${counted(row, 'row')}.`, last.offset);
  for (let position = 0; position < size; position++) {
    listing.declare(header?.fields[position] ?? String(position + 1), (header ?? first).offset);
  }
  return listing;
}

function checkWidth({ fields, offset }: Line, size: number, noun: string): void {
  if (fields.length !== size)
    throw new Flaw(`This line has ${counted(fields.length, noun)}, but the last row has ${size}.`, offset);
}

function readRow(listing: Listing, row: number, { fields, offset }: Line): void {
  fields.forEach((field, column) => {
    const weight = Number(field);
    if (Number.isNaN(weight)) throw new Flaw(`${quoted(field)} is not a number.`, offset);
    if (weight > 0) listing.join(row, column, offset);
  });
}
