import type { Status, Value } from '../../process';
import type { Frame, MessageView, Snapshot, StepView } from './moments';

/** A position, or the last by some time that lies within limits. */
export type Place = number | { time: number; least?: number; most?: number };

/** Keeps a snapshot of a large system small. */
export interface SnapshotDetail {
  /** The variables wanted. The others come back empty. */
  variables: number[];
  /** Where more than about this many messages are in flight, an even sample stands for them. */
  messages: number;
  /** Only messages to or from these processes are wanted. */
  among?: number[];
}

/** A step must meet every condition that is present. */
export interface StepFilter {
  processes?: number[];
  /** Of a message that it receives or sends. */
  kind?: string;
  topic?: 'status' | 'timers' | 'faults';
  /** Found, in any letter case, in its cause, rule, timer, new status or one of its messages. */
  text?: string;
}

/** The steps that pass a filter are its *rows*. This asks for `count`, from `skip` rows after a position. */
export interface PageRequest {
  filter: StepFilter;
  position?: number;
  skip: number;
  count: number;
  mostSent: number;
}

/** Near either end a page is shifted, so that it stays full. */
export interface StepPage {
  /** The row of its first step, among `total`. */
  first: number;
  total: number;
  steps: StepView[];
}

export interface SomeMessages {
  count: number;
  first: MessageView[];
}

export interface ProcessView {
  process: number;
  /** The step that led to this position, whoever took it. */
  step: StepView | undefined;
  /** By variable. */
  values: Value[];
  incoming: SomeMessages;
  outgoing: SomeMessages;
}

/** What a step may depend on, and what may depend on it. It counts as in both. */
export interface Cone {
  step: number;
  /** By process: its last step in the past, or −1. */
  past: number[];
  /** By process: its first step in the future, or the trace's length. */
  future: number[];
}

export interface ProcessTally {
  process: number;
  sent: number;
  received: number;
  /** At the end, and the time since when. */
  status: Status;
  since: number | null;
}

export interface RoundTally {
  round: number;
  /** When the first process entered it. */
  step: number;
  start: number;
  entrants: number;
  messages: number;
}

export interface Tallies {
  processes: ProcessTally[];
  rounds: RoundTally[];
}

/**
 * What a viewer may ask of a trace. It asks for what it shows, so a long trace never has to reach it whole.
 * Questions travel as JSON, where an absent argument would become null.
 */
export interface TraceQueries {
  /** Each step lists no more than `mostSent` of its messages. */
  steps(from: number, count: number, mostSent?: number): StepView[];
  snapshot(position: number, detail?: SnapshotDetail): Snapshot;
  frame(place: Place, detail: SnapshotDetail, mostSent: number): Frame;
  page(request: PageRequest): StepPage;
  /** How many of the first `position` steps pass. */
  rowAt(filter: StepFilter, position: number): number;
  /** The nearest other position that follows a step that passes. */
  nextMatch(filter: StepFilter, position: number, direction: 1 | -1): number | null;
  process(position: number, process: number): ProcessView;
  /** The messages that could arrive next, at any process or at one. */
  deliverable(position: number, fifo: boolean, receiver: number | null): SomeMessages;
  cone(step: number): Cone;
  /** The hops of the token that this message carries: about a thousand at most. */
  token(message: number): MessageView[];
  tallies(): Tallies;
}
