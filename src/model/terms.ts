import type { Needs, Protocol } from './algorithm';

/**
 * What a scenario's own algorithm, the reference, fixes for a module that runs in its place. It is plain data, and holds
 * all that the judge or the simulator would otherwise take the module's word for. docs/grading.md gives the reasons.
 */
export interface Terms extends Pick<Protocol, 'winner' | 'elects' | 'periodic'> {
  /** As a scenario would spell it. */
  reference: string;
  network: Needs['network'];
  hasDetectors: boolean;
  hasTimers: boolean;
  hasHelper: boolean;
  /** The scenario says `announce`. */
  announce: boolean;
  /** Every live process must end up naming the leader. */
  mustInform: boolean;
  /** Present where an expectation or a crash goes by the kind of a message. */
  kinds?: readonly string[];
  /** An expectation is about `rounds`. */
  countsRounds: boolean;
}

/** A protocol that is held to terms. */
export interface HeldProtocol extends Protocol {
  mustInform: boolean;
}

export function mustInform(protocol: Protocol | HeldProtocol): boolean {
  return 'mustInform' in protocol && protocol.mustInform;
}
