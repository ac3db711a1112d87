import { favourite } from '../../model/favourite';
import { DEAD } from '../../model/process';
import type { ElectionReport } from '../../model/result';
import type { Stage } from './stage';

/** Later elections are counted, but not described. */
const MOST_REPORTS = 1000;

/** Divides a run into elections. One lasts from a step in a quiet system until no message or timer is pending. */
export class ElectionLog {
  count = 0;
  readonly reports: ElectionReport[] = [];
  private current: (Pick<ElectionReport, 'cause' | 'by' | 'start' | 'step'> & { sentBefore: number }) | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly factor: (position: number, time: number) => number,
  ) {}

  /** `step` is the number of steps before its first. */
  open(cause: ElectionReport['cause'], by: number | null, step: number): void {
    const { timeline, traffic } = this.stage;
    this.current ??= { cause, by, start: timeline.now, step, sentBefore: traffic.sent };
  }

  close(): void {
    if (this.current === undefined) return;
    const { timeline, traffic, judge, population } = this.stage;
    const { sentBefore, ...opening } = this.current;
    this.current = undefined;
    const messages = traffic.sent - sentBefore;
    // A process that comes back and just waits has begun nothing.
    if (opening.cause === 'recovery' && messages === 0 && timeline.lastActivity <= opening.start) return;
    if (++this.count > MOST_REPORTS) return;
    const leaders = judge.leaders();
    this.reports.push({
      ...opening,
      duration: Math.max(0, timeline.lastActivity - opening.start),
      messages,
      winner: leaders.length === 1 ? population.ids[leaders[0]] : null,
      shortfall: leaders.length === 1 ? this.shortfall(leaders[0]) : null,
    });
  }

  private shortfall(winner: number): ElectionReport['shortfall'] {
    const { election, population, timeline } = this.stage;
    if (election.faults.resources.length === 0) return null;
    const factor = (position: number): number => this.factor(position, timeline.lastActivity);
    const { ids, size, statuses } = population;
    const stands = (position: number): boolean => statuses[position] !== DEAD;
    const best = favourite({ richestWithin: 0 }, election.preference, { ids, size, stands, factor });
    return { richest: ids[best], by: Math.max(0, factor(best) - factor(winner)) };
  }
}
