import { counted, formatNumber } from '../model/wording';
import type { JobProgress } from './panel';

/** How far a job has come, in words, and in per cent where its end is known. */
export function describeProgress({ events, isSearch, soFar }: JobProgress): { text: string; percent?: number } {
  if (!soFar) return { text: events === 0 ? '' : counted(events, isSearch ? 'state' : 'event') };
  const { runs, planned, states, points } = soFar;
  // By the runs alone, a sweep over sizes would reach 90% at once and stay there.
  const work = (count: 'runs' | 'planned') =>
    points.reduce((sum, point) => sum + point[count] * (point.n + point.m), 0);
  const percent = Math.floor((100 * work('runs')) / work('planned'));
  const done = `${percent}% of the work, ${formatNumber(runs)} of ${counted(planned, isSearch ? 'input' : 'run')}`;
  return { text: states === null ? done : `${done}, ${counted(states, 'state')}`, percent };
}
