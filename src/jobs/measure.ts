import { normalise } from '../language/vocabulary';
import type { Protocol } from '../model/algorithm';
import { reading, type Expression, type Reading } from '../model/expression';
import { KIND_PREFIX, POSITION_PREFIX, type MetricName } from '../model/metrics';
import type { Measures } from '../model/result';
import type { Setup } from './setup';

/** A run that has ended, or one way in which a searched one can end. */
export interface Ended {
  setup: Setup;
  findings: Measures;
}

/** NaN where a metric has no value, as `leader` in a run with none. */
const READINGS: Record<MetricName, Reading<Ended>> = {
  leader: ({ findings }) => findings.leader ?? NaN,
  leaders: ({ findings }) => findings.leaders,
  messages: ({ findings }) => findings.messages,
  delivered: ({ findings }) => findings.delivered,
  words: ({ findings }) => findings.words ?? NaN,
  time: ({ findings }) => findings.time,
  rounds: ({ findings }) => findings.rounds ?? 0,
  dead: ({ findings }) => findings.dead,
  elections: ({ findings }) => findings.elections,
  leaderless: ({ findings }) => findings.leaderless,
  overlap: ({ findings }) => findings.overlap,
  n: ({ setup }) => setup.facts.n,
  m: ({ setup }) => setup.facts.m,
  k: ({ setup }) => setup.k,
  diameter: ({ setup }) => setup.diameter(),
};

/** The declared kind that a metric such as `messages.TOK` counts. */
export function kindOf(metric: string, { kinds }: Protocol): string | undefined {
  return kinds.find((kind) => normalise(KIND_PREFIX + kind) === normalise(metric));
}

function metricReading(name: string, protocol: Protocol): Reading<Ended> {
  if (name.startsWith(POSITION_PREFIX)) {
    const position = Number(name.slice(POSITION_PREFIX.length));
    return ({ setup }) => setup.election.ids[position];
  }
  if (!name.startsWith(KIND_PREFIX)) return READINGS[name as MetricName];
  const kind = kindOf(name, protocol);
  return ({ findings }) => (kind === undefined ? 0 : findings.byKind[kind]);
}

export function readingOf(expression: Expression, protocol: Protocol): Reading<Ended> {
  return reading(expression, (name) => metricReading(name, protocol));
}
