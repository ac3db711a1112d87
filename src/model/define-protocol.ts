import { reelects, type Protocol, type Rules } from './algorithm';
import type { Message } from './process';

type Defaulted = 'elects' | 'winner' | 'informsAll' | 'bounds' | 'rules';

/** A protocol that may leave out what has a usual value. */
export type ProtocolDefinition<State = object, Sent extends Message = Message, RuleName extends string = string> = Omit<
  Protocol<State, Sent, RuleName>,
  Defaulted
> &
  Partial<Pick<Protocol<State, Sent, RuleName>, Defaulted>>;

/**
 * An algorithm without parameters. Unless it says otherwise it elects the smallest ID: of the initiators or, if it
 * re-elects, of all the live processes.
 */
export function defineProtocol<State = object, Sent extends Message = Message, RuleName extends string = string>(
  definition: ProtocolDefinition<State, Sent, RuleName>,
): Protocol<State, Sent, RuleName> {
  // To promise any winner would switch a check of the judge's off, which only the author may choose.
  const usualWinner = reelects(definition) ? 'best' : 'best-initiator';
  const {
    elects = 'min',
    winner = usualWinner,
    informsAll = false,
    bounds = [],
    rules = {} as Rules<RuleName>,
  } = definition;
  return { ...definition, elects, winner, informsAll, bounds, rules };
}
