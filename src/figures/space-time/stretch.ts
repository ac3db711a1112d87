import type { Network } from '../../model/network';
import { STATUS_VARIABLE, type TraceSetting } from '../../model/trace/trace';
import type { Framing, PageRequest, Snapshot, SnapshotDetail, StepPage } from '../../model/trace/view/view';
import { formatNumber } from '../../model/wording';
import { neighbours } from '../graph';
import { timersOf } from '../network/scene';
import { treeLayout } from '../tree-layout';

const MOST_SENT = 64;
const MOST_UNDER_WAY = 300;

/** All that a diagram is drawn from. */
export interface Stretch extends StepPage {
  lanes: number[];
  before: Snapshot;
}

/** Every process if there is room, else the `most` that are nearest to one of them. */
export function lanesAround(network: Network, centre: number, most: number): number[] {
  if (network.size <= most) {
    const all = Array.from({ length: network.size }, (_, process) => process);
    if (network.shape.kind !== 'tree') return all;
    // As the tree is drawn from left to right, which keeps each subtree together and most arrows short.
    const { points } = treeLayout(network);
    return all.sort((one, other) => points[one].x - points[other].x);
  }
  const near = new Set([centre]);
  for (const process of near) {
    for (const peer of neighbours(network, process)) if (near.size < most) near.add(peer);
  }
  const lanes = [...near].sort((one, other) => one - other);
  // An arc of a ring that spans the first position begins after its gap.
  const afterGap =
    network.shape.kind === 'ring' ? lanes.findIndex((process, lane) => process > lanes[lane - 1] + 1) : -1;
  return afterGap < 0 ? lanes : [...lanes.slice(afterGap), ...lanes.slice(0, afterGap)];
}

export function pageFor({ lanes, position, skip, count }: Framing): PageRequest {
  return { filter: { processes: [-1, ...lanes] }, position, skip, count, mostSent: MOST_SENT };
}

/** The arguments for the snapshot from which a page's lines begin. */
export function snapshotFor(setting: TraceSetting, lanes: number[], { steps }: StepPage): [number, SnapshotDetail] {
  const variables = [STATUS_VARIABLE, ...timersOf(setting)];
  return [steps[0]?.index ?? 0, { variables, messages: MOST_UNDER_WAY, among: lanes }];
}

/** "Steps 1 to 80, at 20 of the 400 processes", or nothing where the stretch is the whole run. */
export function extentOf({ network }: TraceSetting, { steps, total, lanes }: Stretch): string {
  const [from, to] = [steps[0], steps.at(-1)].map((step) => formatNumber((step?.index ?? 0) + 1));
  const some = lanes.length < network.size ? `, at ${lanes.length} of the ${formatNumber(network.size)} processes` : '';
  return steps.length < total || some ? `Steps ${from} to ${to}${some}` : '';
}
