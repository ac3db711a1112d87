import { Column } from '../column';

/** A way through a graph: its edges in order. */
export type Path = number[];

const [UNSEEN, OPEN, CLOSED] = [0, 1, 2];

/** The states that a search has reached, numbered from the first, and the moves of those that it has expanded. */
export class Graph {
  /** By expanded state: its first edge. One more entry marks the end. */
  readonly firstEdge = new Column();
  readonly targets = new Column();
  /** By edge: twice the number of its cost, plus 1 if chance decides it. */
  readonly labels = new Column();
  /** Reached, whether expanded or not. */
  size = 1;

  constructor() {
    this.firstEdge.push(0);
  }

  get expanded(): number {
    return this.firstEdge.length - 1;
  }

  from(state: number): number {
    return this.firstEdge.entries[Math.min(state, this.expanded)];
  }

  to(state: number): number {
    return this.from(state + 1);
  }

  target(edge: number): number {
    return this.targets.entries[edge];
  }

  cost(edge: number): number {
    return this.labels.entries[edge] >> 1;
  }

  isRandom(edge: number): boolean {
    return (this.labels.entries[edge] & 1) === 1;
  }

  /** The states with each after all that it leads to, as far as cycles allow, and a state on a cycle if there is one. */
  postorder(follows?: (edge: number) => boolean): { order: Int32Array; looping?: number } {
    const order = new Int32Array(this.size);
    const marks = new Uint8Array(this.size);
    const stack: number[] = [];
    let length = 0;
    let looping: number | undefined;
    for (let root = 0; root < this.size; root++) {
      if (marks[root] !== UNSEEN) continue;
      marks[root] = OPEN;
      stack.push(root, this.from(root));
      while (stack.length > 0) {
        const state = stack[stack.length - 2];
        const edge = stack[stack.length - 1]++;
        if (edge === this.to(state)) {
          marks[state] = CLOSED;
          order[length++] = state;
          stack.pop();
          stack.pop();
        } else if (follows === undefined || follows(edge)) {
          const target = this.target(edge);
          // States are numbered by their distance from the first, so the least makes the shortest counterexample.
          if (marks[target] === OPEN) looping = Math.min(looping ?? target, target);
          if (marks[target] !== UNSEEN) continue;
          marks[target] = OPEN;
          stack.push(target, this.from(target));
        }
      }
    }
    return { order, looping };
  }

  /** By fewest edges, and with at least one. */
  shortestPath(start: number, goal: number, follows?: (edge: number) => boolean): Path {
    const reachedBy = new Int32Array(this.size).fill(-1);
    const parents = new Int32Array(this.size);
    const queue = [start];
    for (let head = 0; head < queue.length && reachedBy[goal] < 0; head++) {
      for (let edge = this.from(queue[head]); edge < this.to(queue[head]); edge++) {
        const target = this.target(edge);
        if (reachedBy[target] >= 0 || follows?.(edge) === false) continue;
        [reachedBy[target], parents[target]] = [edge, queue[head]];
        queue.push(target);
      }
    }
    const path = [reachedBy[goal]];
    for (let state = parents[goal]; state !== start; state = parents[state]) path.push(reachedBy[state]);
    return path.reverse();
  }

  pathTo(state: number): Path {
    return state === 0 ? [] : this.shortestPath(0, state);
  }

  /** For each edge of a path from the first state, which of its state's moves it is. */
  turns(path: Path): number[] {
    return path.map((edge, index) => edge - this.from(index === 0 ? 0 : this.target(path[index - 1])));
  }
}
