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

/** A snapshot with the steps on each side of it. */
export interface Frame extends Snapshot {
  /** The step that led here. */
  step: StepView | undefined;
  /** The time of the next step, or at the end the frame's own. */
  nextTime: number;
}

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

/** What a reader has selected, as every view lights it. */
export interface Emphasis {
  process?: number;
  cone?: Cone;
  /** The hops of one token. */
  token?: MessageView[];
}

/** Which part of a run a diagram shows: `count` steps of some processes, from `skip` of them after a position. */
export interface Framing {
  lanes: number[];
  position: number;
  skip: number;
  count: number;
  /** Whether distances are times. Otherwise steps are evenly spaced. */
  toScale: boolean;
}

/** What a reader is looking at, which an export repeats. */
export interface Viewpoint {
  position: number;
  framing?: Framing;
  emphasis?: Emphasis;
}

export const EXPORT_FORMATS = ['svg', 'tikz', 'mermaid', 'shiviz', 'jsonl'] as const;
export const EXPORT_FIGURES = ['space-time', 'network'] as const;

export interface ExportRequest {
  format: (typeof EXPORT_FORMATS)[number];
  /** Which figure SVG or TikZ draws. */
  figure: (typeof EXPORT_FIGURES)[number];
  viewpoint: Viewpoint;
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
