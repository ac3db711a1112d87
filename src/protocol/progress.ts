import { counted, formatNumber } from '../model/wording';
import type { JobProgress } from './panel';

/** How far a job has come, in words, and in per cent where its end is known. */
export function describeProgress({ events, isSearch, soFar }: JobProgress): { text: string; percent?: number } {
  if (!soFar) return { text: events === 0 ? '' : counted(events, isSearch ? 'state' : 'event') };
  const { runs, planned, states } = soFar;
  const percent = Math.floor((100 * runs) / planned);
  const done = `${percent}%, ${formatNumber(runs)} of ${counted(planned, isSearch ? 'input' : 'run')}`;
  return { text: states === null ? done : `${done}, ${counted(states, 'state')}`, percent };
}
