import type { EdgeList } from '../model/network';

/** Gathers edges in columns, which take nine bytes an edge where objects would take forty. */
export class EdgeColumns {
  length = 0;
  private from = new Int32Array(64);
  private to = new Int32Array(64);
  private oneWay = new Uint8Array(64);

  add(from: number, to: number, oneWay: boolean): void {
    if (this.length === this.from.length) {
      this.from = copiedInto(new Int32Array(2 * this.length), this.from);
      this.to = copiedInto(new Int32Array(2 * this.length), this.to);
      this.oneWay = copiedInto(new Uint8Array(2 * this.length), this.oneWay);
    }
    this.from[this.length] = from;
    this.to[this.length] = to;
    this.oneWay[this.length++] = Number(oneWay);
  }

  list(): EdgeList {
    const { from, to, oneWay, length } = this;
    return { from: from.slice(0, length), to: to.slice(0, length), oneWay: oneWay.slice(0, length) };
  }
}

function copiedInto<Column extends Int32Array | Uint8Array>(larger: Column, column: Column): Column {
  larger.set(column);
  return larger;
}

const [LINK, ARC_UP, ARC_DOWN] = [1, 2, 4];

/**
 * Drops self-loops and repeats, and keeps the order. A link takes the place of arcs between its ends. Edges are grouped
 * by their lower end, so that the time is linear and no table of pairs is needed.
 */
export function simplify(
  size: number,
  { from, to, oneWay }: EdgeList,
): { edges: EdgeList; loops: number; repeats: number } {
  const first = new Int32Array(size).fill(-1);
  const next = new Int32Array(from.length);
  let loops = 0;
  for (let edge = from.length - 1; edge >= 0; edge--) {
    if (from[edge] === to[edge]) {
      loops++;
      continue;
    }
    const lower = Math.min(from[edge], to[edge]);
    next[edge] = first[lower];
    first[lower] = edge;
  }

  const isKept = new Uint8Array(from.length);
  /** By higher end: the kinds of edge that it has with the lower end in hand, and of which none is kept yet. */
  const wanted = new Uint8Array(size);
  const higher = (edge: number) => Math.max(from[edge], to[edge]);
  const kind = (edge: number) => (!oneWay[edge] ? LINK : from[edge] < to[edge] ? ARC_UP : ARC_DOWN);
  for (const head of first) {
    for (let edge = head; edge >= 0; edge = next[edge]) {
      const kinds = wanted[higher(edge)] | kind(edge);
      wanted[higher(edge)] = kinds & LINK ? LINK : kinds;
    }
    for (let edge = head; edge >= 0; edge = next[edge]) {
      isKept[edge] = wanted[higher(edge)] & kind(edge);
      wanted[higher(edge)] &= ~kind(edge);
    }
  }

  const kept = new EdgeColumns();
  for (let edge = 0; edge < from.length; edge++) if (isKept[edge]) kept.add(from[edge], to[edge], oneWay[edge] === 1);
  return { edges: kept.list(), loops, repeats: from.length - loops - kept.length };
}
