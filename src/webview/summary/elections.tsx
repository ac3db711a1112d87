import { causeOf, type RunResult } from '../../model/result';
import { formatNumber } from '../../model/wording';
import type { Player } from '../trace/player';
import { Table } from './table';

/** Each election of a run with faults or resources. A row leads to the election's first step. */
export function Elections({ result: { history, elections }, player }: { result: RunResult; player?: Player }) {
  if (history.length === 0) return null;
  const hasShortfalls = history.some(({ shortfall }) => shortfall !== null);
  return (
    <Table
      title="Elections"
      total={elections}
      heads={['cause', 'start', 'winner', 'messages', 'duration', ...(hasShortfalls ? ['shortfall'] : [])]}
      rows={history}
      cells={(election) => {
        const { start, winner, messages, duration, shortfall } = election;
        const gap = shortfall && (shortfall.by > 0 ? `${formatNumber(shortfall.by, 2)} below ${shortfall.richest}` : 0);
        return [
          causeOf(election),
          start,
          String(winner ?? 'none'),
          messages,
          duration,
          ...(hasShortfalls ? [gap] : []),
        ];
      }}
      onChoose={player && (({ step }) => player.seek(step + 1))}
    />
  );
}
