/** Whom something concerns. `Name` is how a single process is given. */
export type Selection<Name> = { pick: 'all' } | { pick: 'random'; count: number } | { pick: 'named'; names: Name[] };

/** `leader` is whoever leads when the moment comes. */
export type Victims<Name> = Selection<Name> | { pick: 'leader' };

export type TimedFault<Name> =
  | { type: 'crash'; at: number; who: Victims<Name> }
  | { type: 'recover'; at: number; who: Selection<Name> }
  | { type: 'partition'; at: number; who: Selection<Name> }
  | { type: 'heal'; at: number };

/** A crash right after a process's so-manieth send, of one kind or of any. */
export interface SendFault<Name> {
  who: Victims<Name>;
  sends: number;
  kind?: string;
}

export interface Detection<Name> {
  who: Selection<Name>;
  after: number;
}

export interface Resource<Initial> {
  name: string;
  initial: Initial;
  weight: number;
  /** Per unit of time. */
  drain: number;
  /** Per unit of time, besides `drain`, while it leads. */
  leading: number;
  /** Per message. */
  sending: number;
  /** Its process dies when it runs out. */
  vital: boolean;
}

export type InitialLevel = number | number[] | { low: number; high: number };

/** What goes wrong in a scenario. A crash at time 0 is one from the start. */
export interface Faults<Name, Initial> {
  /** In order of time. */
  timed: TimedFault<Name>[];
  onSend: SendFault<Name>[];
  /** The chance that a message is lost. */
  loss: number;
  /** Absent where nobody notices a leader's death. */
  detection?: Detection<Name>;
  resources: Resource<Initial>[];
  /** No fault, drain or loss begins after this time. Absent where there is no such time. */
  until?: number;
}

/** The faults of one run, with processes by position and levels drawn. `timed` holds no crash from the start. */
export interface FaultPlan extends Faults<number, Float64Array> {
  deadAtStart: number[];
  /** One of those, whom the others still take for their leader. */
  formerLeader?: number;
}

export function drains({ drain, leading, sending }: Resource<unknown>): boolean {
  return drain > 0 || leading > 0 || sending > 0;
}

/** Whether nothing goes wrong, and nothing drains, once the run has begun. */
export function isCalm({ timed, onSend, loss, resources }: FaultPlan): boolean {
  return timed.length === 0 && onSend.length === 0 && loss === 0 && !resources.some(drains);
}

/** The resource factor: the sum of weight × level. */
export function startingFactor(resources: FaultPlan['resources'], position: number): number {
  return resources.reduce((sum, { weight, initial }) => sum + weight * initial[position], 0);
}
