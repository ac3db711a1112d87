import type { Status, Value } from '../../process';
import type { Cause } from '../trace';

/** Processes are given by position from 0, and steps by their number from 0. */
export interface MessageView {
  /** Its number in the order of sending. */
  index: number;
  kind: string;
  fields: Record<string, Value>;
  from: number;
  fromPort: number;
  to: number;
  toPort: number;
  sentIn: number;
  sentAt: number;
  /** The step that ends its journey, and that step's time: `null` if the trace ends first. */
  endsIn: number | null;
  endsAt: number | null;
  /** The cause of that step. */
  fate: Cause | null;
}

export interface ChangeView {
  /** An index of the setting's `variables`. */
  variable: number;
  before: Value;
  after: Value;
}

export interface StepView {
  index: number;
  time: number;
  process: number;
  cause: Cause;
  /** An index of the setting's `rules`. */
  rule: number | null;
  received: MessageView | null;
  timer: string | null;
  sent: MessageView[];
  /** More than `sent` holds where the question set a limit. */
  sentCount: number;
  changes: ChangeView[];
  /** The new status, if the step changed it. */
  status: Status | null;
}

/** The whole system after `position` steps. */
export interface Snapshot {
  position: number;
  time: number;
  /** By variable, then by process. */
  values: Value[][];
  inFlight: MessageView[];
  /** More than `inFlight` holds where the question set a limit. */
  inFlightCount: number;
}

/** A snapshot with the steps on each side of it. */
export interface Frame extends Snapshot {
  /** The step that led here. */
  step: StepView | undefined;
  /** The time of the next step, or at the end the frame's own. */
  nextTime: number;
}
