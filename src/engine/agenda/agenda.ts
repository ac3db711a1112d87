import type { Message } from '../../model/process';

/**
 * The first value of a field that will hold fractions. Were it a whole number, V8 would change the object's layout at the
 * first fraction, and discard all the code that it had compiled by then.
 */
export const FRACTIONAL = NaN;

/** The moment at which deliveries must give way to something else. */
export interface Horizon {
  readonly time: number;
  /** Whether deliveries at exactly that time still go first. */
  readonly inclusive: boolean;
}

/**
 * The time and place at which a message arrives. The engine refills one of these instead of making millions, and
 * passes it instead of its time, which V8 would have to box.
 */
export class Delivery {
  time = FRACTIONAL;
  receiver = 0;
  port = 0;
  /** The message's number in the order of sending, modulo 2³². */
  ticket = 0;

  constructor() {
    this.time = 0;
  }
}

/** Holds the messages in flight, and chooses which one arrives next. */
export interface Agenda {
  /** Whether deliveries come in the order of their times. */
  readonly followsClock: boolean;
  /** Takes the fields of a `Delivery` one by one, so that they can stay in the processor's registers. */
  add(time: number, receiver: number, port: number, ticket: number, message: Message): void;
  /** Fills in the next delivery and returns its message, unless there is none before the horizon. */
  next(delivery: Delivery, horizon: Horizon): Message | undefined;
  /** Like `next`, but gives up wherever that would take more than a few instructions. V8 puts it into its caller. */
  nextAtHand(delivery: Delivery, horizon: Horizon): Message | undefined;
}
