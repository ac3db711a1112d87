import { DEFAULT_EVENT_LIMIT } from '../model/limits';
import type { Scenario } from '../model/scenario';
import type { Study } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';
import { counted } from '../model/wording';

const SEEDS = 1000;
/** Past this many states, chance is the quicker way to a failure. */
const MOST_STATES = 300_000;

/** Whether a run has been found that breaks the election's promise, or the algorithm's code. */
export function showsFailure({ verdict, error }: StudyResult): boolean {
  return verdict === 'violated' || error !== null;
}

/**
 * Searches every schedule where the scenario allows that, because a search finds the rarest failure, and a short one.
 * Then it tries seeds, which also vary what a search takes for granted: random IDs, and that timeouts are accurate.
 */
export async function seekFailure(
  written: Study,
  searchable: Study | undefined,
  run: (study: Study) => Promise<StudyResult>,
): Promise<{ result: StudyResult; remark: string }> {
  const searched =
    searchable && (await run(revised(searchable, ({ limit }) => ({ limit: Math.min(limit, MOST_STATES) }))));
  if (searched && showsFailure(searched))
    return { result: searched, remark: 'A search of the schedules found a run that fails.' };

  const result = await run(revised(written, withManySeeds));
  if (showsFailure(result)) return { result, remark: 'Trying many seeds found a run that fails.' };
  const tried = `none of ${counted(isSweep(result) ? result.runs : 1, 'run')} has a violation`;
  if (searched?.verdict === 'ok')
    return { result, remark: `No run that fails was found: ${tried}, and nor has any schedule in a complete search.` };
  const search = searched ? `The search stopped at its limit` : 'This scenario cannot be searched';
  return { result, remark: `No run that fails was found: ${tried}. ${search}, so there may still be one.` };
}

function withManySeeds({ runs, ids, everyInitiatorSet, search, limit }: Scenario): Partial<Scenario> {
  const isEnumerated = ids === 'every' || everyInitiatorSet;
  return {
    runs: isEnumerated ? runs : Math.max(runs, SEEDS),
    search: false,
    limit: search ? DEFAULT_EVENT_LIMIT : limit,
  };
}

/** Expectations go, because the question is what the judge finds. */
function revised(study: Study, change: (point: Scenario) => Partial<Scenario>): Study {
  return { ...study, points: study.points.map((point) => ({ ...point, ...change(point), expectations: [] })) };
}
