import { setImmediate as nextTurn } from 'node:timers/promises';
import { PRINT_INKS, type Palette } from '../figures/drawing/colours';
import { SvgSheet } from '../figures/exports/svg';
import { layOut } from '../figures/lay-out';
import { NetworkFigure } from '../figures/network-figure';
import { paintTopology } from '../figures/network/paint-topology';
import { drawIds } from '../jobs/casting';
import type { Sketch } from '../language/checks/scenario';
import type { TopologyPreview } from '../service/contract';
import { dependsOnSeed, describeSize } from '../service/networks';
import { buildTopology } from '../topologies/build';

/** More would be a blur at the size of a side bar. */
const MOST = { processes: 256, links: 2048 };
const SIDE = 320;
const THEMED = Object.fromEntries(Object.keys(PRINT_INKS).map((ink) => [ink, `var(--${ink})`])) as Palette;

/** The network of a scenario's first run. Other requests are served meanwhile, and a cancelled one gets `null`. */
export async function preview(
  { topology, ids = 'ascending', seed }: Sketch,
  cancellation: { isCancellationRequested: boolean },
): Promise<TopologyPreview | null> {
  if (topology === undefined) return null;
  const { facts, label, choice } = topology;
  const title = dependsOnSeed(topology) ? `${label}, seed ${seed}` : label.replace(/^this /, '');
  const caption = { title, size: describeSize(facts) };
  if (facts.n > MOST.processes || facts.m > MOST.links) return caption;

  const network = buildTopology(choice, seed);
  const work = layOut(network);
  let step = work.next();
  for (; !step.done; step = work.next()) {
    await nextTurn();
    if (cancellation.isCancellationRequested) return null;
  }
  const sheet = new SvgSheet(THEMED);
  const size = { width: SIDE, height: SIDE };
  paintTopology(sheet, new NetworkFigure(network, step.value, size), network, drawIds(ids, facts.n, seed, 0));
  return { ...caption, svg: sheet.finish(size, title) };
}
