import type { Findings } from '../../model/result';
import type { Scenario } from '../../model/scenario';
import type { Setup } from '../setup';

const MEASURED = [
  'leader',
  'leaders',
  'messages',
  'delivered',
  'words',
  'time',
  'rounds',
  'dead',
  'elections',
  'leaderless',
  'overlap',
] as const;
const SEARCHED = ['states', 'fewest', 'most'] as const;

/** The columns that differ between the runs of one point. Their cells are numbers and built-in words, which need no quoting. */
export const RUN_COLUMNS = [
  'seed',
  'placement',
  'initiating',
  'verdict',
  'violations',
  'n',
  'm',
  'k',
  ...MEASURED,
  ...SEARCHED,
];

export type Row = Pick<Findings, 'verdict'> & { violations: { kind: string }[] } & Partial<
    Record<(typeof MEASURED)[number] | (typeof SEARCHED)[number], number | null>
  >;

export interface RowInput {
  seed: number;
  n: number;
  m: number;
  k: number;
  /** Where they are enumerated: the IDs by position, and those of the initiators. */
  placement?: string;
  initiating?: string;
}

export function inputOf(scenario: Scenario, { election: { seed, ids, wakeups }, facts: { n, m }, k }: Setup): RowInput {
  const placement = scenario.ids === 'every' ? ids.slice(0, n).join(' ') : '';
  const initiating = scenario.everyInitiatorSet
    ? Array.from(wakeups[0]?.processes ?? [], (position) => ids[position]).join(' ')
    : '';
  return { seed, n, m, k, placement, initiating };
}

export function rowOf({ seed, n, m, k, placement = '', initiating = '' }: RowInput, row: Row): string {
  const violations = row.violations.map(({ kind }) => kind).join(' ');
  let line = `${seed},${placement},${initiating},${row.verdict},${violations},${n},${m},${k}`;
  for (const name of MEASURED) line += `,${row[name] ?? ''}`;
  for (const name of SEARCHED) line += `,${row[name] ?? ''}`;
  return line;
}
