import type { InlayHint, Range } from 'vscode-languageserver';
import type { CompiledScenario } from '../language/compile';
import type { Relation } from '../model/bounds';
import type { NetworkFacts } from '../model/network';
import { formatNumber } from '../model/wording';
import { spanOf, touches, type Analysis } from './analysis';
import { forecast } from './forecast';
import { sentenceAt } from './layout';
import { describeSize } from './networks';

/** After a topology, its size. After an algorithm, or the heading of a scenario that inherits one, its cost. */
export function inlayHints(analysis: Analysis, range: Range): InlayHint[] {
  const { document, scenarios, layout } = analysis;
  const visible = spanOf(document, range);
  const labels = new Map<number, string>();

  for (const [end, sizes] of sizesByEnd(analysis)) labels.set(end, describeSizes(sizes));
  for (const scenario of scenarios) {
    const span = scenario.sketches[0]?.algorithm?.span;
    if (span === undefined || !touches(scenario.span, visible)) continue;
    const cost = describeCost(scenario);
    const end = touches(span, scenario.span) ? span.end : (sentenceAt(layout, scenario.headSpan.start)?.reach ?? 0) + 1;
    if (cost !== undefined) labels.set(end, cost);
  }
  return [...labels]
    .filter(([end]) => visible.start <= end && end <= visible.end)
    .sort(([one], [other]) => one - other)
    .map(([end, label]) => ({ position: document.positionAt(end), label, paddingLeft: true }));
}

/** A default or a swept topology has a size for each point that uses it. */
function sizesByEnd({ scenarios }: Analysis): Map<number, NetworkFacts[]> {
  const sizes = new Map<number, NetworkFacts[]>();
  for (const { topology } of scenarios.flatMap(({ sketches }) => sketches)) {
    if (topology === undefined) continue;
    const known = sizes.get(topology.end) ?? [];
    known.push(topology.facts);
    sizes.set(topology.end, known);
  }
  return sizes;
}

function describeSizes(sizes: NetworkFacts[]): string {
  const extent = (count: 'n' | 'm'): string => {
    const sorted = Float64Array.from(sizes, (facts) => facts[count]).sort();
    return [...new Set([sorted[0], sorted[sorted.length - 1]])].map((value) => formatNumber(value)).join(' to ');
  };
  const isFixed = sizes.every(({ n, m }) => n === sizes[0].n && m === sizes[0].m);
  return isFixed ? describeSize(sizes[0]) : `${extent('n')} processes, ${extent('m')} links`;
}

function describeCost({ sketches }: CompiledScenario): string | undefined {
  if (sketches.length !== 1) return undefined;
  const bounds = forecast(sketches[0]).filter(({ metric }) => metric === 'messages');
  const values = (relation: Relation): number[] =>
    bounds.flatMap((bound) => (bound.relation === relation ? bound.value : []));
  const [exact] = values('exactly');
  const [least, most] = [Math.ceil(Math.max(...values('at least'))), Math.floor(Math.min(...values('at most')))];
  if (exact !== undefined || least === most) return `${formatNumber(exact ?? least)} messages`;
  if (most === Infinity) return least === -Infinity ? undefined : `at least ${formatNumber(least)} messages`;
  return `${least === -Infinity ? 'at most' : `${formatNumber(least)} to`} ${formatNumber(most)} messages`;
}
