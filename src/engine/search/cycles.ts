import type { Graph, Path } from './graph';

/**
 * A way into a cycle that need never end, and once round it. A cycle through random draws ends with probability 1, so it
 * counts only if no draw leads out of it, which takes the whole graph to tell.
 */
export function endlessRun(graph: Graph, postorder: Int32Array): { stem: Path; cycle: Path } | undefined {
  const isCertain = (edge: number): boolean => !graph.isRandom(edge);
  const { looping } = graph.postorder(isCertain);
  if (looping !== undefined)
    return { stem: graph.pathTo(looping), cycle: graph.shortestPath(looping, looping, isCertain) };
  if (graph.expanded < graph.size) return undefined;

  const canEnd = new Uint8Array(graph.size);
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const state of postorder) {
      let ends = graph.from(state) === graph.to(state);
      for (let edge = graph.from(state); !ends && edge < graph.to(state); edge++)
        ends = canEnd[graph.target(edge)] === 1;
      if (!ends || canEnd[state]) continue;
      canEnd[state] = 1;
      hasChanged = true;
    }
  }
  const trapped = graph.postorder((edge) => !canEnd[graph.target(edge)]).looping;
  return trapped === undefined
    ? undefined
    : { stem: graph.pathTo(trapped), cycle: graph.shortestPath(trapped, trapped) };
}
