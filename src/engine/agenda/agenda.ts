import type { Message } from '../../model/process';

/** The moment at which deliveries must give way to something else. */
export interface Horizon {
  readonly time: number;
  /** Whether deliveries at exactly that time still go first. */
  readonly inclusive: boolean;
}

/** The delivery that an agenda has just handed out. One object is reused, because there are millions. */
export class Delivery {
  time = 0;
  receiver = 0;
  port = 0;
  /** The message's number in the order of sending, modulo 2³². */
  ticket = 0;
  message: Message = NO_MESSAGE;
}

export const NO_MESSAGE: Message = { kind: '' };

/** Holds the messages in flight, and chooses which one arrives next. */
export interface Agenda {
  add(time: number, receiver: number, port: number, ticket: number, message: Message): void;
  /** Fills in the next delivery, unless there is none before the horizon. */
  next(delivery: Delivery, horizon: Horizon): boolean;
}
