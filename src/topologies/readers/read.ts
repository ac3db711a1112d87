import type { FileFormat, ImportedNetwork, Reading, ReadOutcome } from '../../model/imported';
import { LIMITS } from '../../model/limits';
import { counted, formatNumber } from '../../model/wording';
import { assemble } from './assemble';
import { readCsv } from './csv';
import { readDot } from './dot';
import { Flaw, lineAt } from './flaw';
import { readGml } from './gml';
import { readGraphMl } from './graphml';
import type { Libraries } from './libraries';
import type { Listing } from './listing';
import { readMatrix } from './matrix';
import { readAdjacency, readEdges, readRing } from './plain';

interface Reader {
  title: string;
  mostBytes: number;
  read(text: string, libraries: Libraries): Listing;
}

const { tableBytes, nestedBytes } = LIMITS;
export const READERS: Record<FileFormat, Reader> = {
  graphml: { title: 'GraphML', mostBytes: nestedBytes, read: readGraphMl },
  gml: { title: 'GML', mostBytes: nestedBytes, read: readGml },
  dot: { title: 'DOT', mostBytes: nestedBytes, read: readDot },
  csv: { title: 'CSV', mostBytes: tableBytes, read: readCsv },
  edges: { title: 'an edge list', mostBytes: tableBytes, read: readEdges },
  adjacency: { title: 'adjacency lists', mostBytes: tableBytes, read: readAdjacency },
  matrix: { title: 'a matrix', mostBytes: tableBytes, read: readMatrix },
  ring: { title: 'a ring', mostBytes: tableBytes, read: readRing },
};

/** What a decoder puts for bytes that are not UTF-8. */
const UNDECODED = '\ufffd';

export function readNetwork(file: string, reading: Reading, libraries: Libraries): ReadOutcome {
  // One spelling of a line end and of an accent, so that equal names are equal.
  const text = file.replace(/\r\n?/g, '\n').normalize();
  try {
    const listing = list(text, READERS[reading.format], libraries);
    const network = assemble(listing, reading);
    return { network: { ...network, account: accountOf(network, reading) } };
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    return { flaw: error.message, line: error.offset === undefined ? undefined : lineAt(text, error.offset) };
  }
}

function list(text: string, reader: Reader, libraries: Libraries): Listing {
  const notUtf8 = (offset: number) => new Flaw('This is not UTF-8 text. Save the file as UTF-8.', offset);
  if (text.includes('\0')) throw notUtf8(text.indexOf('\0'));
  if (text.trim() === '') throw new Flaw('The file is empty.');
  const listing = reader.read(text, libraries);
  if (listing.names.length === 0) throw new Flaw('The file lists no processes.');
  if (!text.includes(UNDECODED)) return listing;
  // Two names could have become one. A garbled label does the network no harm.
  const garbled = listing.names.find((name) => name.includes(UNDECODED));
  if (garbled !== undefined) throw notUtf8(text.indexOf(text.includes(garbled) ? garbled : UNDECODED));
  if (listing.labels.values().some((label) => label.includes(UNDECODED))) {
    listing.notes.push('Some labels are garbled, because the file is not UTF-8 text.');
  }
  return listing;
}

function accountOf(
  { facts, ids, labels, network: { coordinates } }: Omit<ImportedNetwork, 'account'>,
  { format, directed }: Reading,
): string[] {
  const edges = !facts.hasArcs ? 'two-way links' : facts.channels === facts.m ? 'one-way arcs' : 'both links and arcs';
  const placed = coordinates?.x.filter(Number.isFinite).length ?? 0;
  const sentences = [
    `Read as ${READERS[format].title}, with ${edges}${directed === undefined ? '' : ` (\`directed: ${directed}\`)`}.`,
    ids
      ? `The file's numbers are the default IDs${labels ? ', and its labels name processes too' : ''}.`
      : `The default IDs are 1 to ${formatNumber(facts.n)} in the file's order, and its names are labels.`,
  ];
  return placed === 0
    ? sentences
    : [...sentences, `It has coordinates for ${counted(placed, 'process', 'processes')}.`];
}
