import type { XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../model/limits';
import { Flaw, tooDeep } from './flaw';
import type { Libraries } from './libraries';
import { Listing } from './listing';

export function readGraphMl(file: string, libraries: Libraries): Listing {
  const root = parse(file, libraries);
  const [graph, ...others] = childrenOf(root, 'graph');
  if (localName(root) !== 'graphml' || graph === undefined) {
    throw new Flaw('Expected a <graphml> element with a <graph> in it.', root.start);
  }
  const listing = new Listing();
  if (others.length > 0) listing.notes.push(`Only the first of the file's ${others.length + 1} graphs is read.`);
  const keys = nodeKeys(root);
  const edges: { edge: XmlElement; byDefault: boolean }[] = [];

  const readGraph = (element: XmlElement, depth: number, inherited: boolean): void => {
    if (depth > LIMITS.nesting) throw tooDeep(element.start);
    const { edgedefault } = element.attributes;
    const byDefault = edgedefault === undefined ? inherited : edgedefault.toLowerCase() === 'directed';
    for (const child of childrenOf(element)) {
      const kind = localName(child);
      if (kind === 'hyperedge') throw new Flaw('A hyperedge is not a link. Write an edge for each pair.', child.start);
      if (kind === 'locator') throw new Flaw('The graph lies in another document, which is not fetched.', child.start);
      if (kind === 'edge') edges.push({ edge: child, byDefault });
      const position = kind === 'node' ? readNode(listing, child, keys) : undefined;
      for (const inner of childrenOf(child, 'graph')) {
        if (position !== undefined && childrenOf(inner, 'node').length > 0) listing.groups.add(position);
        readGraph(inner, depth + 1, byDefault);
      }
    }
  };
  readGraph(graph, 1, false);

  // An edge may come before its nodes.
  for (const { edge, byDefault } of edges) {
    const [from, to] = (['source', 'target'] as const).map((end) =>
      listing.declared(edge.attributes[end], end, edge.start),
    );
    const { directed } = edge.attributes;
    listing.join(from, to, edge.start, directed === undefined ? byDefault : /^(?:true|1)$/i.test(directed));
  }
  return listing;
}

function parse(file: string, libraries: Libraries): XmlElement {
  // XML allows nothing before its declaration, not even a blank line. Spaces in its place keep the offsets.
  const text = file.replace(/^\s+<\?xml[^>]*>/, (declaration) => ' '.repeat(declaration.length));
  try {
    const { root } = libraries.xml()(text, { includeOffsets: true });
    if (root !== null) return root;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    const { message, pos } = error as XmlError;
    // The library counts code points.
    const astral = text.slice(0, pos).match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0;
    throw new Flaw(`This is not well-formed XML. ${message.split(' (line ')[0].slice(0, 120)}.`, pos + astral);
  }
  throw new Flaw('The file holds no XML element.');
}

/** By lower-case name: the keys that nodes may have data for. */
type Keys = Map<string, { id: string; fallback?: string }>;

function nodeKeys(root: XmlElement): Keys {
  const keys: Keys = new Map();
  for (const key of childrenOf(root, 'key')) {
    const { id = '', for: owner = 'all', 'attr.name': name = id } = key.attributes;
    if (owner === 'node' || owner === 'all')
      keys.set(name.toLowerCase(), { id, fallback: childrenOf(key, 'default').at(0)?.text });
  }
  return keys;
}

function readNode(listing: Listing, node: XmlElement, keys: Keys): number {
  const { id } = node.attributes;
  if (id === undefined) throw new Flaw('This node has no id.', node.start);
  const position = listing.declare(id, node.start);
  const data = childrenOf(node, 'data');
  listing.describe(position, (name) => {
    const key = keys.get(name);
    return key && (data.find(({ attributes }) => attributes.key === key.id)?.text ?? key.fallback);
  });

  // yEd keeps a node's look in an element of its own, with the top left corner on a page whose y grows downwards.
  for (const look of data.flatMap((each) => childrenOf(each))) {
    if (!listing.labels.has(position)) listing.label(position, childrenOf(look, 'NodeLabel').at(0)?.text);
    const { x, y, width = 0, height = 0 } = childrenOf(look, 'Geometry').at(0)?.attributes ?? {};
    listing.place(position, Number(x) + Number(width) / 2, -(Number(y) + Number(height) / 2));
  }
  return position;
}

function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

function childrenOf({ children }: XmlElement, name?: string): XmlElement[] {
  const elements = children.filter((child): child is XmlElement => child.type === 'element');
  return name === undefined ? elements : elements.filter((element) => localName(element) === name);
}
