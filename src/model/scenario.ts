import type { Preference } from './algorithm';
import type { Script } from './choices';
import type { Delay } from './delay';
import { metricsIn, type Comparator, type Expression } from './expression';
import type { Faults, InitialLevel, Selection } from './faults';
import type { TopologyFile } from './imported';
import type { Drawing, EdgeList } from './network';
import type { Use } from './parameters';
import type { ViolationKind } from './result';
import type { Span } from './source';

export type TopologyChoice =
  { source: 'generated'; use: Use } | { source: 'drawn'; drawing: Required<Drawing>; edges: EdgeList } | TopologyFile;

export type IdChoice = 'ascending' | 'descending' | 'random' | 'every' | number[];

/** Positions count from 0 here. An ID's position may depend on the seed. */
export type ProcessName = { id: number } | { position: number };

export interface Comparison {
  type: 'comparison';
  left: Expression;
  comparator: Comparator;
  right: Expression;
  /** The share of the right side by which the two may differ and still be equal. */
  within: number;
}

export type Expectation = { text: string; span: Span } & (Comparison | { type: 'violation'; kind?: ViolationKind });

/** Something that is measured of every run. */
export interface Quantity {
  name: string;
  expression: Expression;
}

/** A checked scenario, or one point of a sweep, as plain data. */
export interface Scenario {
  name: string;
  topology: TopologyChoice;
  algorithm: Use;
  ids: IdChoice;
  /** No process is in two groups. */
  initiators: { who: Selection<ProcessName>; at: number }[];
  /** Each non-empty set of the live processes initiates in turn, whatever `initiators` says. */
  everyInitiatorSet: boolean;
  /** The algorithm's own where absent. */
  preference?: Preference;
  announce: boolean;
  channels: 'fifo' | 'unordered';
  delay: Delay;
  faults: Faults<ProcessName, InitialLevel>;
  seed: number;
  /** That many seeds, from `seed` up. */
  runs: number;
  /** Every schedule is searched. */
  search: boolean;
  script?: Script;
  /** On events or, in a search, on states. */
  limit: number;
  expectations: Expectation[];
  plotted: Quantity[];
  warnings: string[];
  /** None of the warnings is about an assumption of the algorithm. */
  assumptionsHold: boolean;
}

export function metricsAskedOf({ expectations, plotted }: Scenario): string[] {
  const sides = expectations.flatMap((each) => (each.type === 'comparison' ? [each.left, each.right] : []));
  return [...new Set([...sides, ...plotted.map(({ expression }) => expression)].flatMap((side) => metricsIn(side)))];
}

/** Whether the names in a topology file serve as the IDs. */
export function hasIdsOfFile({ topology, ids }: Pick<Scenario, 'topology' | 'ids'>): boolean {
  return topology.source === 'file' && ids === topology.drawing.ids;
}
