import { Flaw } from './flaw';
import { parseGml, type Entry } from './gml-parser';
import { Listing } from './listing';

export function readGml(text: string): Listing {
  const [graph, ...others] = listsOf(parseGml(text), 'graph');
  if (graph === undefined) throw new Flaw('The file has no `graph [ … ]`.');
  const listing = new Listing();
  if (others.length > 0) listing.notes.push(`Only the first of the file's ${others.length + 1} graphs is read.`);

  for (const { entries, offset } of listsOf(graph.entries, 'node')) {
    const id = valueOf(entries, 'id');
    if (id === undefined) throw new Flaw('This node has no id.', offset);
    const position = listing.declare(id, offset);
    listing.describe(position, (key) => valueOf(entries, key));
    if (isSet(entries, 'isgroup')) listing.groups.add(position);
    // These are a screen's coordinates, which grow downwards.
    const graphics = listsOf(entries, 'graphics').at(0)?.entries ?? [];
    listing.place(position, Number(valueOf(graphics, 'x')), -Number(valueOf(graphics, 'y')));
  }

  const isDirected = isSet(graph.entries, 'directed');
  for (const { entries, offset } of listsOf(graph.entries, 'edge')) {
    const [from, to] = (['source', 'target'] as const).map((end) =>
      listing.declared(valueOf(entries, end), end, offset),
    );
    listing.join(from, to, offset, isDirected);
  }
  return listing;
}

function listsOf(entries: Entry[], wanted: string): { entries: Entry[]; offset: number }[] {
  return entries.flatMap(({ key, value, offset }) =>
    key === wanted && Array.isArray(value) ? { entries: value, offset } : [],
  );
}

function valueOf(entries: Entry[], wanted: string): string | undefined {
  const value = entries.find(({ key }) => key === wanted)?.value;
  return typeof value === 'string' ? value : undefined;
}

function isSet(entries: Entry[], key: string): boolean {
  return /^(?:1|true)$/i.test(valueOf(entries, key) ?? '');
}
