export interface Metric {
  summary: string;
  /** Known before the run. */
  ofInput?: true;
  /** It means nothing in a search. */
  needsClock?: true;
}

/** What an expectation may ask of a run. `messages.KIND` counts one kind. */
export const METRICS = {
  leader: { summary: 'the ID of the leader' },
  leaders: { summary: 'the number of leaders at the end' },
  messages: { summary: 'the messages sent, also to the dead' },
  delivered: { summary: 'the messages that reached a live process' },
  words: { summary: 'the values sent, and at least one for each message' },
  time: { summary: 'the time of the last delivery or change of status', needsClock: true },
  rounds: { summary: "the algorithm's own rounds, where it has them" },
  dead: { summary: 'the processes that are dead at the end' },
  elections: { summary: 'the number of elections in the run', needsClock: true },
  leaderless: { summary: 'the time with no live leader', needsClock: true },
  overlap: { summary: 'the time with several leaders', needsClock: true },
  n: { summary: 'the number of processes', ofInput: true },
  m: { summary: 'the number of links and arcs', ofInput: true },
  k: { summary: 'the number of live initiators', ofInput: true },
  diameter: { summary: 'the longest of the shortest paths', ofInput: true },
} satisfies Record<string, Metric>;

export type MetricName = keyof typeof METRICS;

export const KIND_PREFIX = 'messages.';
/** With a position from 0 after it, the ID at that position. */
export const POSITION_PREFIX = 'position.';

const BY_NAME: Readonly<Record<string, Metric | undefined>> = METRICS;

export function isOfInput(name: string): boolean {
  return name.startsWith(POSITION_PREFIX) || BY_NAME[name]?.ofInput === true;
}

export function needsClock(name: string): boolean {
  return BY_NAME[name]?.needsClock === true;
}
