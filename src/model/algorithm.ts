import type { Bound } from './bounds';
import type { Delay } from './delay';
import type { NetworkFacts } from './network';
import type { ArgumentsOf, Arguments, Parameters, Word } from './parameters';
import type { Identity, Message, Observed, Process } from './process';

/** One guarded command of the pseudo-code. */
export interface Rule {
  when: string;
  then: string;
  /** Follows the process's name in a sentence about the step. `{message}` stands for what arrived. */
  says: string;
}

export type Rules<Name extends string = string> = Readonly<Record<Name, Rule>>;

export interface Needs {
  /**
   * `ring` sends to `NEXT` only. `connected` wants two-way links, and `strongly-connected` also copes with arcs.
   * `spanning-tree` runs on a breadth-first tree of a connected network.
   */
  network: 'ring' | 'two-way-ring' | 'tree' | 'spanning-tree' | 'connected' | 'strongly-connected' | 'complete';
  /** Present if messages must not overtake each other: what may go wrong where they do. */
  fifo?: string;
  /** It never compares IDs, so they may be equal. */
  anonymous?: boolean;
  /** Its timers count lock-step rounds, which a search cannot keep. */
  lockStep?: boolean;
}

export type Tolerance = 'crash' | 'recovery' | 'loss' | 'partition';

/** Variables of the state that the viewer draws. */
export interface Display {
  /** Shown beside each process. */
  badge?: string;
  /** Holds a port, drawn as an arrow. */
  arrow?: string;
  /** Processes with one value get one colour. */
  colour?: string;
}

export interface Periodic {
  every: number;
  /** A tick is clean if nobody crashes or recovers from this long before it onwards. A round trip where absent. */
  timeout?: number;
}

/** Which IDs are the better ones. */
export type Preference = 'min' | 'max';

/** An election algorithm with its parameters settled: all that the simulator, the judge and the viewer know of it. */
export interface Protocol<State = object, Sent extends Message = Message, RuleName extends string = string> {
  needs: Needs;
  /** The faults under which it still elects. */
  tolerates?: readonly Tolerance[];
  /** Its choice where the scenario has no `elect`. */
  elects: Preference;
  /**
   * Who must win, among the live. The judge holds every run to it. `richestWithin` is the best ID among those whose resource
   * factor is that close to the greatest: at the last tick or, with no ticks, in a run where nothing drains or fails.
   */
  winner: 'best-initiator' | 'best' | 'any' | { richestWithin: number };
  /** Every live process takes a `start` step at time 0 and after each period, and there are no initiators. */
  periodic?: Periodic;
  /** Names a party beside the processes of a complete network, which cannot fail or win and runs the same handlers. */
  helper?: string;
  /** Every process ends up knowing the winner, so `announce` has nothing to add. */
  informsAll: boolean;
  /** Its messages carry lists that grow with n, so that counting them understates its cost. */
  growingMessages?: boolean;
  /** It calls `nextRound`. */
  hasRounds?: boolean;
  kinds: readonly Sent['kind'][];
  bounds: readonly Bound[];
  rules: Rules<RuleName>;
  display?: Display;
  /** What may go wrong with its arguments in this setting, if anything: a warning in the editor. */
  caution?(setting: { network: NetworkFacts; delay: Delay; allStartTogether: boolean }): string | undefined;
  /**
   * Checked over the live processes after every step. It returns what is wrong, or nothing. Where `changed` is given, it
   * held before and only that one of them differs, so a quick look may do.
   */
  invariant?(processes: readonly Observed<State>[], changed?: Observed<State>): string | undefined;

  /** The variables of a process before its first step: plain data. */
  init(process: Identity): State;
  /** An initiator's first step. */
  start(process: Process<State, Sent, RuleName>): void;
  receive(process: Process<State, Sent, RuleName>, message: Sent, port: number): void;
  timeout?(process: Process<State, Sent, RuleName>, timer: string): void;
  /** A detector finds that it has no live leader. Having this handler makes the algorithm one that re-elects. */
  suspect?(process: Process<State, Sent, RuleName>): void;
  /** Its first step after a crash, with fresh state. */
  recover?(process: Process<State, Sent, RuleName>): void;
}

export function reelects({ suspect, periodic }: { suspect?: unknown; periodic?: Periodic }): boolean {
  return suspect !== undefined || periodic !== undefined;
}

/** An entry of the catalogue. */
export interface Algorithm extends Word {
  title: string;
  /** Its rules are put together from abstracts and summaries, not from the paper itself. */
  reconstructed?: boolean;
  protocol(given: Arguments): Protocol;
}

export interface AlgorithmDefinition<Declared extends Parameters> extends Omit<Algorithm, 'parameters' | 'protocol'> {
  parameters?: Declared;
  protocol(given: ArgumentsOf<Declared>): Protocol;
}

/** Gives `protocol` its arguments with the types that `parameters` declares. */
export function defineAlgorithm<Declared extends Parameters>(definition: AlgorithmDefinition<Declared>): Algorithm {
  return { parameters: {}, ...definition } as Algorithm;
}
