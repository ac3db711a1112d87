import type { ImportedNetwork, Reading } from '../../model/imported';
import type { Coordinates } from '../../model/network';
import type { Drawing, EdgeList } from '../../model/network';
import { counted, formatNumber } from '../../model/wording';
import { Explorer } from '../distances';
import { buildDrawing } from '../drawn';
import { EdgeColumns, simplify } from '../edge-list';
import { networkOf } from '../edges';
import { ring } from '../generated/basic';
import { oneWay, ringOf } from '../standard';
import { quoted } from './flaw';
import { isWholeNumber, type Listing } from './listing';

const processes = (count: number): string => counted(count, 'process', 'processes');

/** Makes a network of what a file lists. */
export function assemble(listing: Listing, reading: Reading): Omit<ImportedNetwork, 'account'> {
  const notes = [...listing.notes, ...lookAlikes(listing.names)];
  const listed = listing.names.length;
  // A ring of one or two keeps both ports, which merging its links would take away.
  if (reading.format === 'ring' && listed < 3)
    return { ...smallRing(listed, reading), ...identify(listing, [0, 1].slice(0, listed)), notes };

  const edges = distinctEdges(listing, reading, notes);
  let kept = withoutGroups(listing, edges, notes);
  if (reading.part === 'largest') {
    const largest = largestComponent(listed, edges, kept);
    if (largest.length < kept.length)
      notes.push(`Kept the largest component: ${formatNumber(largest.length)} of ${processes(kept.length)}.`);
    kept = largest;
  }
  const drawing = buildDrawing(kept.length, kept.length === listed ? edges : among(kept, listed, edges));
  const network = { ...drawing.network, coordinates: coordinatesOf(listing, kept) };
  return { ...drawing, network, ...identify(listing, kept), notes };
}

/** Two such names may be a slip, or meant, as `a` and `A` in a bipartite graph. */
function lookAlikes(names: string[]): string[] {
  const byPlainForm = new Map<string, string>();
  for (const name of names) {
    if (isWholeNumber(name)) continue;
    const plain = name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    const twin = byPlainForm.get(plain);
    if (twin !== undefined)
      return [`Read ${quoted(twin)} and ${quoted(name)} as two processes. If they are one, spell them alike.`];
    byPlainForm.set(plain, name);
  }
  return [];
}

function smallRing(n: number, { directed }: Reading): Drawing {
  const [network, facts] = [ringOf(n, (position) => (position + 1) % n), ring.facts({ n })];
  if (!directed) return { network, facts };
  return {
    network: oneWay(network),
    facts: { ...facts, channels: n, hasArcs: true, ring: 'one-way', complete: false },
  };
}

function distinctEdges(listing: Listing, { directed }: Reading, notes: string[]): EdgeList {
  const size = listing.names.length;
  const written = listing.edges.list();
  const all = (areArcs: boolean) => ({ ...written, oneWay: new Uint8Array(written.from.length).fill(Number(areArcs)) });
  const { edges, loops, repeats } = simplify(size, directed === undefined ? written : all(directed));
  let merged = listing.repeats === 'identical' && directed === undefined ? 0 : repeats;
  if (listing.repeats === 'mirrored' && !directed) {
    const arcs = simplify(size, all(true));
    merged = arcs.repeats;
    const oneSided = 2 * edges.from.length - arcs.edges.from.length;
    if (directed === undefined && oneSided > 0 && oneSided < edges.from.length) {
      notes.push(
        `Read ${counted(oneSided, 'link')} that only one end lists as two-way. \`directed: true\` makes arcs.`,
      );
    }
  }
  if (merged > 0) notes.push(`Merged ${counted(merged, 'parallel link')}.`);
  if (loops > 0) notes.push(`Dropped ${counted(loops, 'self-loop')}.`);
  return edges;
}

function withoutGroups({ names, groups }: Listing, { from, to }: EdgeList, notes: string[]): number[] {
  const idle = new Set(groups);
  if (idle.size > 0) for (const ends of [from, to]) for (const end of ends) idle.delete(end);
  const everyone = names.map((_, position) => position);
  if (idle.size === 0 || idle.size === names.length) return everyone;
  notes.push(`Left out ${counted(idle.size, 'group')} with no link of ${idle.size === 1 ? 'its' : 'their'} own.`);
  return everyone.filter((position) => !idle.has(position));
}

/** Whatever the direction of the edges. Of equals, the first in the file. */
function largestComponent(size: number, { from, to }: EdgeList, candidates: number[]): number[] {
  const explorer = new Explorer(
    networkOf(size, { kind: 'free' }, (join) => from.forEach((tail, edge) => join(tail, to[edge]))),
  );
  let largest = Int32Array.of(candidates[0]);
  explorer.eachComponent(() => {
    if (explorer.reached.length > largest.length) largest = explorer.reached.slice();
  });
  return Array.from(largest.sort());
}

/** The edges of whole components, between their new positions. */
function among(kept: number[], size: number, { from, to, oneWay: isArc }: EdgeList): EdgeList {
  const moved = new Int32Array(size).fill(-1);
  kept.forEach((old, position) => (moved[old] = position));
  const edges = new EdgeColumns();
  from.forEach((tail, edge) => moved[tail] >= 0 && edges.add(moved[tail], moved[to[edge]], isArc[edge] === 1));
  return edges.list();
}

function identify(listing: Listing, kept: number[]): Pick<ImportedNetwork, 'ids' | 'names' | 'labels'> {
  const names = kept.map((position) => listing.names[position]);
  const ids = names.every(isWholeNumber) ? names.map(Number) : [];
  // 7 and 007 are two names, but one number.
  if (
    ids.length === 0 ||
    Float64Array.from(ids)
      .sort()
      .some((id, index, sorted) => id === sorted[index + 1])
  ) {
    return {
      names,
      labels:
        listing.labels.size === 0 ? names : kept.map((old, position) => listing.labels.get(old) ?? names[position]),
    };
  }
  const labels = kept.map((position) => listing.labels.get(position) ?? '');
  return labels.every((label, position) => label === '' || label === names[position]) ? { ids } : { ids, labels };
}

function coordinatesOf({ onGlobe, onPage }: Listing, kept: number[]): Coordinates | undefined {
  const geographic = onGlobe.size >= onPage.size;
  const spots = geographic ? onGlobe : onPage;
  if (spots.size === 0) return undefined;
  const column = (axis: 'x' | 'y') => Float64Array.from(kept, (position) => spots.get(position)?.[axis] ?? NaN);
  return { x: column('x'), y: column('y'), geographic };
}
