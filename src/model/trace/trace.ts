import type { Display, Rule } from '../algorithm';
import type { Steering } from '../choices';
import type { Network } from '../network';
import type { Value } from '../process';

/**
 * What made a step happen, in the order of the codes in a trace. `loss`, `cut` (by a partition) and `undeliverable` (to the
 * dead) end a message's journey at the moment when it would have arrived. `partition` and `heal` are steps of no process.
 */
export const CAUSES = [
  'start',
  'delivery',
  'timeout',
  'tick',
  'notice',
  'crash',
  'recovery',
  'loss',
  'cut',
  'undeliverable',
  'partition',
  'heal',
] as const;
export type Cause = (typeof CAUSES)[number];

/** Every trace's variables begin with these, which the engine keeps. `status` holds an index of `STATUSES`. */
export const STATUS_VARIABLE = 0;
export const LEADER_VARIABLE = 1;
export const ROUND_VARIABLE = 2;

export interface Variable {
  name: string;
  /** A timer's value is the time at which it is due, or `null`. */
  owner: 'engine' | 'algorithm' | 'timer';
}

/** The kind and the field names that some messages share. */
export interface MessageShape {
  kind: string;
  fields: string[];
}

/** All that a viewer needs besides the steps. */
export interface TraceSetting {
  /** Links that the algorithm does not use, such as those outside a spanning tree, are in `underlay` alone. */
  network: Network;
  underlay?: Network;
  /** By position. */
  ids: number[];
  /** By position, from a topology file. Empty for a process that has none. */
  labels?: string[];
  /** By position: 1 for an initiator. */
  initiators: Uint8Array;
  kinds: string[];
  rules: (Rule & { name: string })[];
  display: Display;
  variables: Variable[];
  /** Each partition and heal. Processes hear each other where their `sides`, by position, are equal or there are none. */
  partitions: { step: number; time: number; sides: number[] | null }[];
  /** The name of the algorithm's helper, which then has the network's last position and no real ID or status. */
  helper?: string;
  /** The run is a schedule from a search, where messages take no time. Each step's time is then just its number. */
  untimed?: boolean;
  /** False where the run goes on after the last recorded step. */
  complete: boolean;
}

/** In 16 bits where they all fit. */
export type Integers = Int16Array | Int32Array;

/**
 * What happened in a run, in columns. A *cell* holds a value in 32 bits: a whole number from 0 stands for itself, and
 * a negative cell c for `constants[~c]`. Columns named `first…` have one more entry than they have rows.
 */
export interface Trace {
  setting: TraceSetting;
  /** Present where the run followed a script. */
  steering?: Steering;
  constants: Value[];
  shapes: MessageShape[];
  steps: {
    time: Float64Array;
    /** −1 for a step of the network itself. */
    process: Integers;
    cause: Uint8Array;
    /** An index of `rules` plus 1, or 0. */
    rule: Uint8Array;
    /** The message whose journey ends, or the variable of the timer that fired, else −1. */
    subject: Int32Array;
    firstMessage: Int32Array;
    firstChange: Int32Array;
  };
  /** In order of sending. */
  messages: {
    /** The sender's port. */
    port: Integers;
    /** Where in `cells` its shape's index stands, followed by its fields. A forwarded message shares them. */
    content: Int32Array;
  };
  cells: Integers;
  /** By position: time, resource factor, time, factor and so on, linear in between. Empty where there are no resources. */
  factors: number[][];
  /** The variables before the first step: the first of them for every process, then the second, and so on. */
  initial: Int32Array;
  changes: {
    variable: Uint16Array;
    cell: Int32Array;
  };
}
