import type { Preference } from './algorithm';
import type { Delay } from './delay';
import type { Comparator, Expression } from './expression';
import type { Faults, InitialLevel, Selection } from './faults';
import type { Use } from './parameters';
import type { ViolationKind } from './result';
import type { Span } from './source';

/** A network given edge by edge. Edges join positions. */
export interface Drawing {
  ids: number[];
  edges: { from: number; to: number; oneWay: boolean }[];
}

export type TopologyChoice = { source: 'generated'; use: Use } | { source: 'drawn'; drawing: Drawing };

export type IdChoice = 'ascending' | 'descending' | 'random' | number[];

/** Positions count from 0 here. An ID's position may depend on the seed. */
export type ProcessName = { id: number } | { position: number };

export type Expectation = { text: string; span: Span } & (
  | { type: 'comparison'; left: Expression; comparator: Comparator; right: Expression }
  | { type: 'violation'; kind?: ViolationKind }
);

/** A checked scenario, as plain data. */
export interface Scenario {
  name: string;
  topology: TopologyChoice;
  algorithm: Use;
  ids: IdChoice;
  /** No process is in two groups. */
  initiators: { who: Selection<ProcessName>; at: number }[];
  /** The algorithm's own where absent. */
  preference?: Preference;
  announce: boolean;
  channels: 'fifo' | 'unordered';
  delay: Delay;
  faults: Faults<ProcessName, InitialLevel>;
  seed: number;
  limit: number;
  expectations: Expectation[];
  warnings: string[];
  /** None of the warnings is about an assumption of the algorithm. */
  assumptionsHold: boolean;
}
