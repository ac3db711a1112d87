import type { Cause, TraceSetting } from '../trace';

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
