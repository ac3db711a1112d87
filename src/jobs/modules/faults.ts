import { rehearse } from '../../engine/rehearsal';
import type { Recording, Simulator } from '../../engine/simulate';
import type { Election } from '../../model/election';
import type { Use } from '../../model/parameters';
import type { AlgorithmFailure, Findings } from '../../model/result';
import { loadedAlgorithm } from './loaded';
import { muted } from './module-console';

/** Runs an election, after a rehearsal if the algorithm is a user's. */
export function runRehearsed(election: Election, simulator: Simulator): Findings {
  if (!election.distrusted) return simulator.run(election);
  const { result: faulty, prints } = muted(() => rehearse(election));
  // Prints make sense only in the order of the clock, and those before a fault are the ones most wanted.
  if (faulty === undefined) return simulator.run(election, prints);
  if (prints) simulator.run({ ...election, limit: faulty.findings.events }, true);
  return faulty.findings;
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
