import type { Message } from '../model/process';
import type { Cause } from '../model/trace';

/** Watches a run step by step, in the order of the clock. */
export interface Observer {
  /** Asks the run to stop before its next step. */
  readonly full: boolean;
  stepBegins(cause: Cause, time: number, position: number): void;
  /** `ticket` is the message's number in the order of sending. */
  received(ticket: number, message: Message): void;
  timerFired(name: string): void;
  ruleFollowed(name: string): void;
  sent(end: number, message: Message): void;
  /** `due` is `null` for a timer that is no longer pending. */
  timerChanged(name: string, due: number | null): void;
  stepEnds(): void;
}
