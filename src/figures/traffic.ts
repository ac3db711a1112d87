/** A block of the chart of messages over time. It stands in column `part`, and heights run from 0 to 1. */
export interface TrafficBlock {
  part: number;
  bottom: number;
  height: number;
}

/**
 * By kind, the stacked blocks for an outline's `traffic`. A column is as high as the square root of its total, or the
 * burst with which most elections open would flatten all the rest. The kinds share it in plain proportion.
 */
export function trafficBlocks(traffic: number[][]): TrafficBlock[][] {
  const totals = (traffic[0] ?? []).map((_, part) => traffic.reduce((sum, counts) => sum + counts[part], 0));
  const busiest = Math.max(...totals);
  const filled = totals.map(() => 0);
  return traffic.map((counts) =>
    counts.flatMap((count, part) => {
      if (count === 0) return [];
      const block = { part, bottom: filled[part], height: (count / totals[part]) * Math.sqrt(totals[part] / busiest) };
      filled[part] += block.height;
      return [block];
    }),
  );
}
