import { addCounts } from './costs';
import type { Exploration } from './exploration';
import type { Path } from './graph';
import { Numbering } from './numbering';
import type { Finish } from './referee';
import { ABSENT, TripleMap } from './triple-map';

/** One way in which the runs can end, with a path that ends so. */
export interface Ending {
  finish: Finish;
  counts: number[];
  path(): Path;
}

/**
 * Every distinct pair of a finish and the counts on the way to it, in a graph with no cycle. Each state gets the set of
 * what can still come after it. Most states share their set with many others, so sets and their operations are numbered.
 */
export function everyEnding({ graph, costs, finishes }: Exploration, postorder: Int32Array): Ending[] {
  const rests = new Numbering<Omit<Ending, 'path'>>();
  const sets = new Numbering<number[]>();
  const restOf = (finish: Finish, counts: number[]): number =>
    rests.numberOf(`${Object.values(finish).join()} ${counts.join()}`, () => ({ finish, counts }));
  const setOf = (members: number[]): number => {
    const sorted = [...new Set(members)].sort((one, other) => one - other);
    return sets.numberOf(sorted.join(), () => sorted);
  };
  const after = (cost: number, rest: number): number =>
    restOf(rests.entries[rest].finish, addCounts(rests.entries[rest].counts, costs.at(cost)));
  const shifted = remembered((cost, set) => setOf(sets.entries[set].map((rest) => after(cost, rest))));
  const united = remembered((one, other) => setOf([...sets.entries[one], ...sets.entries[other]]));

  const setAt = new Int32Array(graph.size);
  for (const [state, finish] of finishes) setAt[state] = setOf([restOf(finish, costs.nothing)]);
  for (let index = 0; index < postorder.length; index++) {
    const state = postorder[index];
    for (let edge = graph.from(state), first = edge; edge < graph.to(state); edge++) {
      const set = shifted(graph.cost(edge), setAt[graph.target(edge)]);
      setAt[state] = edge === first || set === setAt[state] ? set : united(setAt[state], set);
    }
  }

  function pathTo(ending: number): Path {
    const path: Path = [];
    for (let state = 0, wanted = ending, edge = 0; edge < graph.to(state);) {
      const rest = sets.entries[setAt[graph.target(edge)]].find((other) => after(graph.cost(edge), other) === wanted);
      if (rest === undefined) edge++;
      else {
        path.push(edge);
        [state, wanted] = [graph.target(edge), rest];
        edge = graph.from(state);
      }
    }
    return path;
  }
  return sets.entries[setAt[0]].map((ending) => ({ ...rests.entries[ending], path: () => pathTo(ending) }));
}

/** For a graph with cycles, whose counts have no bound: the way to each final state with the fewest messages. */
export function cheapestEndings({ graph, costs, finishes }: Exploration): Ending[] {
  const fewest = new Float64Array(graph.size).fill(Infinity);
  const reachedBy = new Int32Array(graph.size);
  const parents = new Int32Array(graph.size);
  // A list of states for each count of messages is a priority queue, since the counts are small whole numbers.
  const byCount: (number[] | undefined)[] = [[0]];
  fewest[0] = 0;
  for (let count = 0; count < byCount.length; count++) {
    for (const state of byCount[count] ?? []) {
      for (let edge = graph.from(state); fewest[state] === count && edge < graph.to(state); edge++) {
        const [target, total] = [graph.target(edge), count + costs.messages(graph.cost(edge))];
        if (total >= fewest[target]) continue;
        [fewest[target], reachedBy[target], parents[target]] = [total, edge, state];
        (byCount[total] ??= []).push(target);
      }
    }
  }
  return [...finishes].map(([last, finish]) => {
    const path: Path = [];
    for (let state = last; state !== 0; state = parents[state]) path.push(reachedBy[state]);
    const counts = path.reverse().reduce((sum, edge) => addCounts(sum, costs.at(graph.cost(edge))), costs.nothing);
    return { finish, counts, path: () => path };
  });
}

function remembered(work: (one: number, other: number) => number): (one: number, other: number) => number {
  const known = new TripleMap();
  return (one, other) => {
    const result = known.get(one, other, 0);
    return result === ABSENT ? known.add(one, other, 0, work(one, other)) : result;
  };
}
