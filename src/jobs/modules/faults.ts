import { rehearse } from '../../engine/rehearsal';
import { record, type Recording, type Simulator } from '../../engine/simulate';
import type { Election } from '../../model/election';
import type { Use } from '../../model/parameters';
import type { AlgorithmFailure, Findings } from '../../model/result';
import { interruptibly } from '../interruption';
import { loadedAlgorithm } from './loaded';
import { muted } from './module-console';
import { stoppingSlowSteps } from './slow-steps';

/**
 * A thread that has recorded a run then simulates up to a quarter more slowly, because V8 compiles for both. So a sweep
 * rehearses outside its threads, and a network of more channels than this does so after its run.
 */
const MOST_REHEARSED_FIRST = 2000;

/** A single run of up to this many steps and channels is checked to its end, which takes about a tenth of a second. */
const MOST_CHECKED_WHOLE = 100_000;

/** Plain data, so that it can be handed to another thread. */
export interface Rehearsal {
  /** Of the run up to a fault, if one showed. */
  faulty?: Findings;
  prints: boolean;
}

export function rehearsalOf(election: Election): Rehearsal {
  const { result, prints } = interruptibly(() => muted(() => stoppingSlowSteps(election, rehearse)));
  return { faulty: result?.findings, prints };
}

export function runAfter({ faulty, prints }: Rehearsal, election: Election, simulator: Simulator): Findings {
  // Prints make sense only in the order of the clock, and those before a fault are the ones most wanted.
  if (faulty === undefined) return simulator.run(election, prints);
  if (prints) stoppingSlowSteps({ ...election, limit: faulty.events }, (opening) => simulator.run(opening, true));
  return faulty;
}

/** Runs an election, with a rehearsal if the algorithm is a user's. */
export function runRehearsed(election: Election, simulator: Simulator): Findings {
  if (!election.distrusted) return simulator.run(election);
  if (election.network.peer.length <= MOST_REHEARSED_FIRST)
    return checkedWhole(election, runAfter(rehearsalOf(election), election, simulator));
  const findings = simulator.run(election);
  return rehearsalOf(election).faulty ?? checkedWhole(election, findings);
}

/** Records a run that has been made, for the faults that come after a rehearsal's opening, as in winning. */
function checkedWhole(election: Election, findings: Findings): Findings {
  const size = Math.max(findings.events, election.network.peer.length);
  if (findings.error !== null || size > MOST_CHECKED_WHOLE) return findings;
  const capacity = { steps: findings.events + 1, messages: 3 * MOST_CHECKED_WHOLE, weight: 10 * MOST_CHECKED_WHOLE };
  const again = muted(() => record(election, capacity)).result.findings;
  if (again.error !== null) return again;
  const costOf = ({ verdict, leader, events, byKind }: Findings) => JSON.stringify([verdict, leader, events, byKind]);
  const ranOutOfRoom = again.cutShort !== null && again.events <= findings.events;
  if (ranOutOfRoom || costOf(again) === costOf(findings)) return findings;
  const message =
    'The run did not repeat itself. Keep every variable in `process.state`, and use `process.roll` for chance.';
  const error = { message, handler: 'receive', stack: '' };
  return { ...findings, verdict: 'incomplete', violations: [], cutShort: message, error };
}

/** The recording of a run that has been made already, which ends where a fault ended that. */
export function recordAgain(election: Election, recordWhole: () => Recording): Recording {
  if (!election.distrusted) return recordWhole();
  return muted(() => stoppingSlowSteps(election, rehearse) ?? recordWhole()).result;
}

export function located<Failure extends AlgorithmFailure>(
  failure: Failure,
  { module, arguments: given }: Use,
): Failure {
  return module === undefined ? failure : { ...failure, place: loadedAlgorithm(module).placeOf(failure, given) };
}
