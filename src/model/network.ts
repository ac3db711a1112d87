/** On a ring, the port towards the next position. */
export const NEXT = 0;
/** On a ring, the port towards the previous position. */
export const PREVIOUS = 1;

/** Which way messages may pass a port. */
export const SENDS = 1;
export const RECEIVES = 2;
export const BOTH_WAYS = SENDS | RECEIVES;

/** How a book would draw the network. */
export type Shape =
  | { kind: 'ring' | 'line' | 'star' | 'complete' | 'tree' | 'hypercube' | 'free' }
  | { kind: 'grid' | 'torus'; rows: number; columns: number };

/** Where a file puts its processes, by position. `y` grows upwards, and NaN stands for a place that is not given. */
export interface Coordinates {
  x: Float64Array;
  y: Float64Array;
  /** They are degrees of longitude and latitude. */
  geographic: boolean;
}

/**
 * Processes are numbered by position, from 0. Each link or arc has an *end* at both of its processes, and the ends of
 * process p are `firstEnd[p]` up to `firstEnd[p + 1]`. A *port* is an end as its process knows it, counted from 0.
 */
export interface Network {
  size: number;
  firstEnd: Int32Array;
  /** By end: the process on the far side. */
  peer: Int32Array;
  /** By end: the port on the far side. */
  peerPort: Int32Array;
  /** By end: `SENDS`, `RECEIVES` or both. */
  flow: Uint8Array;
  shape: Shape;
  coordinates?: Coordinates;
}

/** What is known of a network without building it. */
export interface NetworkFacts {
  n: number;
  /** Links and arcs. */
  m: number;
  channels: number;
  /** Every process can reach every other. */
  connected: boolean;
  hasArcs: boolean;
  ring: 'two-way' | 'one-way' | 'no';
  tree: boolean;
  complete: boolean;
  /** Present where a formula gives it. */
  diameter?: number;
}

/** Edges between positions, in columns. */
export interface EdgeList {
  from: Int32Array;
  to: Int32Array;
  /** 1 for an arc. */
  oneWay: Uint8Array;
}

/** A network that was given edge by edge. It is built once, when its scenario is checked. */
export interface Drawing {
  network: Network;
  facts: NetworkFacts;
  /** By position. Absent where it gives none. */
  ids?: number[];
}

export function degree(network: Network, process: number): number {
  return network.firstEnd[process + 1] - network.firstEnd[process];
}

/** The end on the far side of `end`. */
export function farEnd(network: Network, end: number): number {
  return network.firstEnd[network.peer[end]] + network.peerPort[end];
}

/** On a ring, the other port: where a message goes on in the same direction. */
export function opposite(port: number): number {
  return NEXT + PREVIOUS - port;
}
