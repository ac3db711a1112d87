/** Plain data: what a state or a message may hold. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [field: string]: Value };

/** A message is plain data with a kind. Once sent it must not change, so it can be passed on as it is. */
export interface Message {
  readonly kind: string;
}

/** In the order of their codes in a trace. A process is a `candidate` from its first step until it decides. */
export const STATUSES = ['asleep', 'candidate', 'leader', 'lost', 'dead'] as const;
export type Status = (typeof STATUSES)[number];

export const ASLEEP = 0;
export const CANDIDATE = 1;
export const LEADER = 2;
export const LOST = 3;
export const DEAD = 4;

/** What every process is told about the system that it runs in. */
export interface Knowledge {
  /** The number of processes. */
  readonly size: number;
  /** The longest of the shortest paths. */
  readonly diameter: number;
  /** Just above twice the longest delay: an answer that takes longer will not come. */
  readonly roundTrip: number;
}

/** What a process knows before its first step. */
export interface Identity {
  readonly id: number;
  readonly initiator: boolean;
  /** Whether this is the algorithm's `helper`. Each process reaches it on its last port. */
  readonly isHelper: boolean;
  /** Its ports are numbered from 0 up to this. On a ring they are `NEXT` and `PREVIOUS`. */
  readonly ports: number;
  readonly knows: Knowledge;

  /** Whether messages can arrive on the port: false at the tail of an arc. */
  hears(port: number): boolean;

  // Only an algorithm that needs a complete network may use these five.
  /** The ID on the far side of the port. */
  idAt(port: number): number;
  /** The port to another process, if one has this ID. */
  portTo(id: number): number | undefined;
  /** A new list of the ports to the other processes, from the best ID to the worst. */
  portsByRank(): number[];
  /** The port to the next position. The ports after it, taken round, lead to the positions after that. */
  readonly successor: number;
  /** The resource factor with which the process on the far side of the port began. */
  startingResourceAt(port: number): number;

  /** Whether this process's ID is better than `id`: smaller, or larger under `elect max`. */
  beats(id: number): boolean;
  /** Whether the first ID is better than the second. */
  prefers(id: number, other: number): boolean;
  /** The better of two IDs. */
  best(id: number, other: number): number;
}

/** One process, as a handler sees it during one step. Do not keep it beyond the step. */
export interface Process<
  State = object,
  Sent extends Message = Message,
  Rule extends string = string,
> extends Identity {
  /** Its own variables. Change them in place. */
  readonly state: State;
  readonly status: Status;
  /** The ID that it believes to lead. */
  readonly leader: number | undefined;
  /** The simulated clock. */
  readonly now: number;
  /** Its resource factor now: the sum of weight × level, or 0 where the scenario has no resources. */
  readonly resource: number;

  send(port: number, message: Sent): void;
  /** Sends on every outgoing channel, but for the port `except`. */
  broadcast(message: Sent, except?: number): void;

  /** Becomes the leader. */
  win(): void;
  /** Accepts that another process leads, and names it where it is known. */
  lose(leader?: number): void;
  /** Wins if the ID is its own, and otherwise loses to it. */
  decide(leader: number): void;
  /** Having lost, becomes a candidate again. It still names its old leader, and a leader stays one. */
  stand(): void;

  /** Reports that it begins a round. The most that any process begins is the metric `rounds`. */
  nextRound(): void;
  /** Names the rule of the pseudo-code that this step follows. */
  rule(name: Rule): void;

  /** Calls `timeout` with this name after the delay. It replaces a pending timer of the same name. */
  setTimer(name: string, delay: number): void;
  cancelTimer(name: string): void;
  /** A random whole number from 1 to `sides`. */
  roll(sides: number): number;
}

/** A process as an invariant sees it. */
export interface Observed<State = object> {
  readonly id: number;
  readonly status: Status;
  readonly leader: number | undefined;
  readonly state: Readonly<State>;
}
