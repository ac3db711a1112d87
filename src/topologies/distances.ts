import { LIMITS } from '../model/limits';
import { BOTH_WAYS, RECEIVES, SENDS, type Network } from '../model/network';

const UNREACHED = -1;
const TOO_HARD =
  "Finding this network's diameter is past the limit of work. Give the algorithm a `diameter`, and leave out the metric.";

/** Breadth-first searches over one network, sharing their memory. */
export class Explorer {
  /** By position, for those that the last search reached. */
  readonly distance: Int32Array;
  readonly parent: Int32Array;
  /** The positions that the last search reached, nearest first. */
  reached: Int32Array;
  private readonly queue: Int32Array;
  private work = 0;

  constructor(readonly network: Network) {
    this.distance = new Int32Array(network.size).fill(UNREACHED);
    this.parent = new Int32Array(network.size);
    this.queue = new Int32Array(network.size);
    this.reached = this.queue.subarray(0, 0);
  }

  get farthest(): number {
    return this.reached[this.reached.length - 1];
  }

  /** Follows the ends that have all the bits of `way`, and returns the greatest distance. */
  search(source: number, way = SENDS): number {
    const { firstEnd, peer, flow } = this.network;
    const { distance, parent, queue, reached } = this;
    for (let index = 0; index < reached.length; index++) distance[reached[index]] = UNREACHED;
    distance[source] = 0;
    queue[0] = source;
    let length = 1;
    for (let head = 0; head < length; head++) {
      const position = queue[head];
      for (let end = firstEnd[position]; end < firstEnd[position + 1]; end++) {
        const other = peer[end];
        if (distance[other] !== UNREACHED || (flow[end] & way) !== way) continue;
        distance[other] = distance[position] + 1;
        parent[other] = position;
        queue[length++] = other;
      }
    }
    this.reached = queue.subarray(0, length);
    this.work += length + (length / this.network.size) * peer.length;
    if (this.work > LIMITS.diameterWork) throw new RangeError(TOO_HARD);
    return distance[this.farthest];
  }

  /** Searches each part that two-way links hold together, from its first position, and then calls `visit`. */
  eachComponent(visit: () => void): void {
    const seen = new Uint8Array(this.network.size);
    for (let source = 0; source >= 0; source = seen.indexOf(0, source)) {
      this.search(source, BOTH_WAYS);
      for (const position of this.reached) seen[position] = 1;
      visit();
    }
  }
}

/** Whether every process can reach every other. */
export function isConnected(network: Network): boolean {
  const explorer = new Explorer(network);
  return [SENDS, RECEIVES].every((way) => {
    explorer.search(0, way);
    return explorer.reached.length === network.size;
  });
}

/** The longest of the shortest paths, among the pairs that have one. */
export function longestDistance(network: Network): number {
  const hasArcs = network.flow.includes(RECEIVES);
  const ofForest = hasArcs ? undefined : forestDiameter(network);
  if (ofForest !== undefined) return ofForest;
  const explorer = new Explorer(network);
  let longest = 0;
  if (!hasArcs) {
    explorer.eachComponent(() => (longest = Math.max(longest, componentDiameter(explorer))));
  } else {
    for (let source = 0; source < network.size; source++) longest = Math.max(longest, explorer.search(source));
  }
  return longest;
}

/** Plucks leaves until none is left, which reads far less memory than a search. Absent where there is a cycle. */
function forestDiameter({ size, firstEnd, peer }: Network): number | undefined {
  if (peer.length >= 2 * size) return undefined;
  // By position: its neighbours that are left, their positions joined by exclusive or, and its longest way down.
  const [left, joined, height] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  for (let position = 0; position < size; position++) {
    left[position] = firstEnd[position + 1] - firstEnd[position];
    for (let end = firstEnd[position]; end < firstEnd[position + 1]; end++) joined[position] ^= peer[end];
  }
  let longest = 0;
  let plucked = 0;
  for (let position = 0; position < size; position++) {
    for (let leaf = position; leaf <= position && left[leaf] === 1; leaf = joined[leaf], plucked++) {
      const parent = joined[leaf];
      left[leaf]--;
      left[parent]--;
      joined[parent] ^= leaf;
      longest = Math.max(longest, height[parent] + height[leaf] + 1);
      height[parent] = Math.max(height[parent], height[leaf] + 1);
    }
  }
  return 2 * plucked === peer.length ? longest : undefined;
}

/**
 * Of the component that was searched last. Two processes within r of its centre are at most 2r apart, so the searches
 * go from the rim inwards and stop early.
 */
function componentDiameter(explorer: Explorer): number {
  const { firstEnd } = explorer.network;
  const ends = explorer.reached.reduce((sum, position) => sum + firstEnd[position + 1] - firstEnd[position], 0);
  let longest = explorer.search(explorer.farthest);
  const isTree = ends === 2 * (explorer.reached.length - 1);
  if (isTree) return longest;

  let centre = explorer.farthest;
  for (let step = 0; step < longest >> 1; step++) centre = explorer.parent[centre];
  explorer.search(centre);
  const outwards = explorer.reached.slice();
  const radii = outwards.map((position) => explorer.distance[position]);
  for (let index = outwards.length - 1; 2 * radii[index] > longest; index--) {
    longest = Math.max(longest, explorer.search(outwards[index]));
  }
  return longest;
}
