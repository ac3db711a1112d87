import { search } from '../../engine/search/search';
import { simulate } from '../../engine/simulate';
import type { OnProgress } from '../../engine/timeline';
import type { Script } from '../../model/choices';
import type { Violation, ViolationKind } from '../../model/result';
import { metricsAskedOf, type Scenario } from '../../model/scenario';
import { kindOf } from '../measure';
import type { Setup } from '../setup';
import type { Row } from './rows';
import type { Scorer } from './scorer';

/** Events that a replay may take besides its choices: starts, crashes, and what follows a violation. */
const AFTERMATH = 1e6;

/** Searches every schedule of one input, and scores each way in which it can end. */
export function searchRun(scenario: Scenario, setup: Setup, run: number, scorer: Scorer, onProgress?: OnProgress): Row {
  const { election } = setup;
  const asked = metricsAskedOf(scenario);
  const wanted = scenario.expectations.flatMap((expectation) =>
    expectation.type === 'violation' ? [expectation.kind] : [],
  );
  const hasComparisons = wanted.length < scenario.expectations.length;
  const found = search(election, {
    kinds: asked.flatMap((metric) => kindOf(metric, election.protocol) ?? []),
    delivered: asked.includes('delivered'),
    rounds: asked.includes('rounds'),
    // A violation that nobody expects has decided the outcome. One that is expected leaves the comparisons to decide.
    isEnough: (kinds) =>
      wanted.length === 0 || (!hasComparisons && wanted.every((kind) => kind === undefined || kinds.includes(kind))),
    onProgress,
  });

  const violations = found.violations.map(({ kind, script }) => ({
    kind,
    message: describe(setup, kind, script),
    first: { run, script },
  }));
  scorer.tally.states += found.states;
  scorer.tally.unbounded ||= found.unbounded;
  if (violations.length > 0) scorer.violated(violations);
  if (found.cutShort !== null)
    scorer.cutShort(
      { run, script: found.error?.script },
      found.cutShort,
      violations.length > 0,
      found.error?.failure ?? null,
    );
  for (const { measures, script } of found.endings)
    scorer.measure({ setup, findings: measures }, run, () => ({ run, script: script() }));
  scorer.fold();

  const counts = found.endings.map(({ measures }) => measures.messages).sort((one, other) => one - other);
  const verdict = violations.length > 0 ? 'violated' : found.cutShort === null ? 'ok' : 'incomplete';
  return { verdict, violations, states: found.states, fewest: counts[0], most: found.unbounded ? null : counts.at(-1) };
}

/** The simulator's own words, so that a counterexample is known to replay before it is reported. */
function describe({ election }: Setup, kind: ViolationKind, script: Script): Violation['message'] {
  const { violations } = simulate({ ...election, script, limit: 2 * script.choices.length + AFTERMATH });
  const replayed = violations.find((violation) => violation.kind === kind);
  if (replayed !== undefined) return replayed.message;
  return `The search found a schedule with ${kind}, but the simulator does not repeat it. The algorithm may keep data outside its state.`;
}
