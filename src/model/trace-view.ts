import type { Status, Value } from './process';
import type { Cause, TraceSetting } from './trace';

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

/** Keeps a snapshot of a large system small. */
export interface SnapshotDetail {
  /** The variables wanted. The others come back empty. */
  variables: number[];
  /** Where more than about this many messages are in flight, an even sample stands for them. */
  messages: number;
}

/** A stretch of one process's leadership. One that outlasts the trace ends with it. */
export interface Reign {
  process: number;
  step: number;
  start: number;
  endStep: number;
  end: number;
}

/** The first of `count` faults of one cause that lie close together in time. */
export interface FaultMark {
  step: number;
  time: number;
  process: number;
  cause: Cause;
  count: number;
}

/** The little that a viewer holds of a whole trace. */
export interface TraceOutline extends TraceSetting {
  steps: number;
  /** The time of the last step. */
  duration: number;
  /** By kind: the messages sent in each of some equal parts of the duration. */
  traffic: number[][];
  faults: FaultMark[];
  /** The first two thousand. */
  reigns: Reign[];
  /** The trace's, with fewer points. */
  factors: number[][];
  /** By variable: the longest time for which that timer is ever set. */
  longestWaits: number[];
}

/** What a viewer may ask of a trace. It asks for what it shows, so a long trace never has to reach it whole. */
export interface TraceQueries {
  /** Each step lists no more than `mostSent` of its messages. */
  steps(from: number, count: number, mostSent?: number): StepView[];
  snapshot(position: number, detail?: SnapshotDetail): Snapshot;
  /** How many steps happen up to and including this time. */
  positionAt(time: number): number;
}

export function isHelper({ helper, network }: TraceSetting, process: number): boolean {
  return helper !== undefined && process === network.size - 1;
}

/** Whether the step ends a message's journey without delivering it. */
export function isDrop(cause: Cause | null): boolean {
  return cause === 'loss' || cause === 'cut' || cause === 'undeliverable';
}

/** Whether the step happens to its process. A drop names the intended receiver, who never learns of it. */
export function isOwnStep(cause: Cause): boolean {
  return !isDrop(cause) && cause !== 'partition' && cause !== 'heal';
}

export function isFault(cause: Cause): boolean {
  return !isOwnStep(cause) || cause === 'crash' || cause === 'recovery';
}
