import type { Message } from '../model/process';
import type { Cause } from '../model/trace/trace';

/** Watches a run step by step, in the order of the clock. */
export interface Observer {
  /** Asks the run to stop before its next step. */
  readonly full: boolean;
  /** `position` is −1 for a step of the network itself. */
  stepBegins(cause: Cause, clock: { readonly time: number }, position: number): void;
  /** `ticket` is the message's number in the order of sending. */
  received(ticket: number, message: Message): void;
  timerFired(name: string): void;
  ruleFollowed(name: string): void;
  sent(end: number, message: Message): void;
  /** `due` is `null` for a timer that is no longer pending. */
  timerChanged(name: string, due: number | null): void;
  /** By position, or nothing once the network is whole again. */
  sidesChanged(sides: Int32Array | undefined): void;
  /** A resource factor is linear from one report to the next. */
  factorReached(position: number, time: number, factor: number): void;
  stepEnds(): void;
}
