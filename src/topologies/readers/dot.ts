import { parseDot, type Attributes, type End, type Statement } from './dot-parser';
import { decodeEntities } from './entities';
import { Flaw } from './flaw';
import { Listing } from './listing';

/** The attributes of a node that matter here. */
interface Look {
  label?: string;
  shape?: string;
  pos?: string;
}

/** A graph or a subgraph. One that is opened again by its name goes on where it stopped. */
interface Group {
  parent?: Group;
  members: Set<number>;
  named: Map<string, Group>;
  defaults: Look;
}

export function readDot(text: string): Listing {
  const listing = new Listing();
  let directed = false;
  const looks: Look[] = [];

  function mention(name: string, group: Group, offset: number): number {
    const position = listing.process(name, offset);
    looks[position] ??= group.defaults;
    for (let holder = group; holder.parent && !holder.members.has(position); holder = holder.parent)
      holder.members.add(position);
    return position;
  }

  function membersOf(end: End, group: Group, offset: number): Set<number> {
    if ('nodes' in end) return new Set(end.nodes.map((name) => mention(name, group, offset)));
    const inner = (end.subgraph === undefined ? undefined : group.named.get(end.subgraph)) ?? groupIn(group);
    if (end.subgraph !== undefined) group.named.set(end.subgraph, inner);
    for (const statement of end.statements) follow(statement, inner);
    return inner.members;
  }

  function follow(statement: Statement, group: Group): void {
    if ('defaults' in statement) {
      group.defaults = restyled(group.defaults, statement.defaults);
      return;
    }
    const { ends, joints, attributes, offset } = statement;
    const members = ends.map((end) => membersOf(end, group, offset));
    if (joints.length === 0 && 'nodes' in ends[0]) {
      const look = restyled({}, attributes);
      for (const position of members[0]) looks[position] = { ...looks[position], ...look };
    }
    joints.forEach(({ image, startOffset }, index) => {
      if ((image === '->') !== directed) {
        throw new Flaw(
          directed
            ? 'The edges of a `digraph` are written `->`.'
            : 'The edges of a `graph` are written `--`. For arcs, make it a `digraph`.',
          startOffset,
        );
      }
      const [tails, heads] = [members[index], members[index + 1]];
      listing.makeRoom(tails.size * heads.size, startOffset);
      if (heads.size > 0)
        for (const tail of tails) for (const head of heads) listing.join(tail, head, startOffset, directed);
    });
  }

  const root = groupIn();
  const graphs = parseDot(text, (graph) => {
    if (graph.strict) listing.repeats = 'identical';
    directed = graph.directed;
    return (statement) => follow(statement, root);
  });
  if (graphs > 1) listing.notes.push(`Only the first of the file's ${graphs} graphs is read.`);
  looks.forEach((look, position) => {
    listing.label(position, labelOf(look, listing.names[position]));
    const [x, y] = look.pos?.split(',', 2).map(parseFloat) ?? [];
    listing.place(position, x, y);
  });
  return listing;
}

function groupIn(parent?: Group): Group {
  return { parent, members: new Set(), named: new Map(), defaults: parent?.defaults ?? {} };
}

function restyled(look: Look, attributes: Attributes): Look {
  return { ...look, ...Object.fromEntries(attributes.filter(([name]) => ['label', 'shape', 'pos'].includes(name))) };
}

/** `\N` is the node's name, and `\n`, `\l` and `\r` end a line. A record's label also holds its ports and dividers. */
function labelOf({ label, shape = '' }: Look, name: string): string | undefined {
  const text = /^m?record$/i.test(shape) ? label?.replace(/<[^<>]*>|(?<!\\)[{|}]/g, ' ') : label;
  return (
    text &&
    decodeEntities(
      text.replace(/\\(.)/g, (_, code: string) => (code === 'N' ? name : 'nlrG'.includes(code) ? ' ' : code)),
    )
  );
}
