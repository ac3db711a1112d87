import type { Script } from '../../model/choices';
import { Dice } from '../../model/random';
import type { ViolationKind } from '../../model/result';
import type { Exploration } from './exploration';
import { OutOfReach } from './out-of-reach';
import { Witness } from './witness';

/** In slots of the states that the walks look at: a fraction of a second. */
const BUDGET = 2e7;
const MOST_WALKS = 500;
const LONGEST = 2000;

/** A breadth-first search that is cut short has seen no run to its end. A few random ones may still show a violation. */
export function walkAtRandom({ system, referee, first }: Exploration): Map<ViolationKind, Script> {
  const found = new Map<ViolationKind, Script>();
  const dice = new Dice(system.election.seed, 'rolls');
  let budget = BUDGET;
  try {
    for (let walk = 0; walk < MOST_WALKS && found.size === 0 && budget > 0; walk++) {
      const witness = new Witness(system, first, false);
      const report = (kinds: readonly ViolationKind[]): void =>
        kinds.forEach((kind) => found.set(kind, witness.script));
      for (let length = 0; length < LONGEST && found.size === 0 && budget > 0; length++) {
        let moves = 0;
        system.expand(witness.state, false, () => moves++);
        budget -= (1 + moves) * first.length;
        if (moves === 0) {
          report(referee.atEnd(witness.state).kinds);
          break;
        }
        witness.follow(dice.below(moves), (next, move) =>
          report(referee.minds(move, true) ? referee.afterMove(next, move) : []),
        );
      }
    }
  } catch (error) {
    if (!(error instanceof OutOfReach)) throw error;
  }
  return found;
}
