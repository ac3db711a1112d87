import { normalise } from '../language/vocabulary';
import { KIND_PREFIX, POSITION_PREFIX, type MetricName } from '../model/metrics';
import type { Findings } from '../model/result';
import type { Setup } from './setup';

/** A metric of one run by its name: NaN where it has no value, as `leader` in a run with none. */
export type Measure = (name: string) => number;

export function measurer({ election, facts, k, diameter }: Setup, findings: Findings): Measure {
  const metrics: Record<MetricName, () => number | null> = {
    leader: () => findings.leader,
    leaders: () => findings.leaders,
    messages: () => findings.messages,
    delivered: () => findings.delivered,
    words: () => findings.words,
    dead: () => findings.dead,
    elections: () => findings.elections,
    leaderless: () => findings.leaderless,
    overlap: () => findings.overlap,
    time: () => findings.time,
    rounds: () => findings.rounds ?? 0,
    n: () => facts.n,
    m: () => facts.m,
    k: () => k,
    diameter,
  };
  return (name) => {
    if (name.startsWith(POSITION_PREFIX)) return election.ids[Number(name.slice(POSITION_PREFIX.length))];
    if (!name.startsWith(KIND_PREFIX)) return metrics[name as MetricName]() ?? NaN;
    const wanted = normalise(name.slice(KIND_PREFIX.length));
    return Object.entries(findings.byKind).find(([kind]) => normalise(kind) === wanted)?.[1] ?? 0;
  };
}
