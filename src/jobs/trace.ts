import type { Capacity } from '../engine/recording/recorder';
import { record } from '../engine/simulate';
import type { Scenario } from '../model/scenario';
import type { Trace } from '../model/trace/trace';
import { formatNumber } from '../model/wording';
import type { TraceState } from '../protocol/panel';
import { recordAgain } from './modules/faults';
import { factsOf, setUp } from './setup';

/** docs/limits.md lists these. */
const MOST_VIEWED = { processes: 10_000, channels: 2_000_000 };
const CAPACITY: Capacity = { steps: 1_000_000, messages: 3_000_000, weight: 30_000_000 };

/** Runs a scenario again to record it, or as much of its beginning as a trace holds. */
export function traceScenario(scenario: Scenario): TraceState<Trace> {
  const facts = factsOf(scenario.topology);
  if (facts.n > MOST_VIEWED.processes || facts.channels > MOST_VIEWED.channels) {
    const limits = `${formatNumber(MOST_VIEWED.processes)} processes and ${formatNumber(MOST_VIEWED.channels)} channels`;
    return { state: 'absent', reason: `The viewer draws networks of up to ${limits}.` };
  }
  const { election, network } = setUp(scenario);
  const { trace } = recordAgain(election, () => record(election, CAPACITY));
  if (election.protocol.needs.network === 'spanning-tree') trace.setting.underlay = network;
  if (election.labels !== undefined) trace.setting.labels = election.labels;
  return { state: 'recorded', trace };
}
