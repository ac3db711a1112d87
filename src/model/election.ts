import type { Preference, Protocol } from './algorithm';
import type { Script } from './choices';
import type { Delay } from './delay';
import type { FaultPlan } from './faults';
import type { Network } from './network';

/** The ID of an algorithm's helper, which comes after the processes. No process has it. */
export const HELPER_ID = -2;

/** Initiators that wake at one time, by position in ascending order. */
export interface Wakeup {
  time: number;
  processes: Int32Array;
}

/** One run with everything settled and drawn: the engine's whole input. */
export interface Election {
  protocol: Protocol;
  /** As the algorithm may use it: one-way for a ring algorithm, say. */
  network: Network;
  /** A function, because finding it may take longer than the run. */
  diameter(): number;
  /** By position. */
  ids: number[];
  /** By position, where a topology file gives them. */
  labels?: string[];
  /** In order of time. No process is in two, and a periodic algorithm has none. */
  wakeups: Wakeup[];
  preference: Preference;
  fifo: boolean;
  delay: Delay;
  faults: FaultPlan;
  script?: Script;
  /** The algorithm is a user's, so searches and recordings check that it keeps to the interface. */
  distrusted?: boolean;
  /** It costs time, so it is done only where the metric is wanted. */
  countsWords: boolean;
  seed: number;
  /** The most steps that the run may take. */
  limit: number;
}
