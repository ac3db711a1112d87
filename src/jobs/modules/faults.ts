import { rehearse } from '../../engine/rehearsal';
import type { Recording, Simulator } from '../../engine/simulate';
import type { Election } from '../../model/election';
import type { Use } from '../../model/parameters';
import type { AlgorithmFailure, Findings } from '../../model/result';
import { interruptibly } from '../interruption';
import { loadedAlgorithm } from './loaded';
import { muted } from './module-console';

/**
 * A thread that has recorded a run then simulates up to a quarter more slowly, because V8 compiles for both. So a sweep
 * rehearses outside its threads, and a network of more channels than this does so after its run.
 */
const MOST_REHEARSED_FIRST = 2000;

/** Plain data, so that it can be handed to another thread. */
export interface Rehearsal {
  /** Of the run up to a fault, if one showed. */
  faulty?: Findings;
  prints: boolean;
}

export function rehearsalOf(election: Election): Rehearsal {
  const { result, prints } = interruptibly(() => muted(() => rehearse(election)));
  return { faulty: result?.findings, prints };
}

export function runAfter({ faulty, prints }: Rehearsal, election: Election, simulator: Simulator): Findings {
  // Prints make sense only in the order of the clock, and those before a fault are the ones most wanted.
  if (faulty === undefined) return simulator.run(election, prints);
  if (prints) simulator.run({ ...election, limit: faulty.events }, true);
  return faulty;
}

/** Runs an election, with a rehearsal if the algorithm is a user's. */
export function runRehearsed(election: Election, simulator: Simulator): Findings {
  if (!election.distrusted) return simulator.run(election);
  if (election.network.peer.length <= MOST_REHEARSED_FIRST) return runAfter(rehearsalOf(election), election, simulator);
  const findings = simulator.run(election);
  return rehearsalOf(election).faulty ?? findings;
}

/** The recording of a run that has been made already, which ends where a fault ended that. */
export function recordAgain(election: Election, record: () => Recording): Recording {
  return election.distrusted ? muted(() => rehearse(election) ?? record()).result : record();
}

export function located<Failure extends AlgorithmFailure>(
  failure: Failure,
  { module, arguments: given }: Use,
): Failure {
  return module === undefined ? failure : { ...failure, place: loadedAlgorithm(module).placeOf(failure, given) };
}
