import { DEAD } from '../model/process';
import type { Findings } from '../model/result';
import type { Adversity } from './faults/adversity';
import type { Stage } from './faults/stage';

/** Sums up a run that has ended. */
export function findingsOf(run: Stage & { adversity?: Adversity }): Findings {
  const { timeline, population, traffic, judge, adversity } = run;
  const { violations, reigns } = judge;
  const leaders = judge.leaders();
  let rounds = 0;
  let dead = 0;
  for (let position = 0; position < population.size; position++) {
    rounds = Math.max(rounds, population.rounds[position]);
    if (population.statuses[position] === DEAD) dead++;
  }
  return {
    verdict: violations.length > 0 ? 'violated' : timeline.cutShort === undefined ? 'ok' : 'incomplete',
    violations,
    leader: leaders.length === 1 ? population.ids[leaders[0]] : null,
    leaders: leaders.length,
    messages: traffic.sent,
    byKind: traffic.sentByKind(),
    delivered: traffic.delivered,
    words: traffic.words,
    time: timeline.lastActivity,
    rounds: rounds === 0 ? null : rounds,
    dead,
    leaderless: reigns.leaderless,
    overlap: reigns.overlap,
    elections: adversity?.log.count ?? 1,
    history: adversity?.log.reports ?? [],
    notes: adversity?.notes ?? [],
    events: timeline.events,
    cutShort: timeline.cutShort ?? null,
    error: timeline.error ?? null,
  };
}
