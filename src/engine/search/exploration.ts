import type { Election } from '../../model/election';
import type { ViolationKind } from '../../model/result';
import { counted } from '../../model/wording';
import type { OnProgress } from '../timeline';
import { Costs, type Counted } from './costs';
import { Graph, type Path } from './graph';
import type { Memory } from './local-steps';
import { OutOfReach } from './out-of-reach';
import { Referee, type Finish } from './referee';
import { StateStore } from './state-store';
import { System, type Move } from './system';

/** docs/limits.md lists these. They keep a search within about 4 GB. */
const MOST = { stateBytes: 1e9, edges: 1.5e8, parts: 1.5e6, partText: 3e8 };
/** Up to here a search goes on after a violation, so that a small case shows all of its kinds and counts. */
const SMALL = 50_000;
const LOOK_UP_EVERY = 1 << 10;

export interface Course extends Memory, Counted {
  isReduced: boolean;
  limit: number;
  /** Whether these violations make the rest of the search pointless. */
  isEnough(kinds: ViolationKind[]): boolean;
  onProgress?: OnProgress;
}

/** Why an exploration must be done again, in another way. */
export type Setback = 'the clock is read' | 'a leader steps down';

/** One breadth-first pass over the states of an election. */
export class Exploration {
  readonly system: System;
  readonly referee: Referee;
  readonly costs: Costs;
  readonly graph = new Graph();
  /** By final state. */
  readonly finishes = new Map<number, Finish>();
  /** The first of each kind: the state that shows it, or the edge out of that state. */
  readonly violations = new Map<ViolationKind, { state: number; edge?: number }>();
  cutShort: string | undefined;
  setback: Setback | undefined;
  first: Int32Array = new Int32Array(0);
  private readonly store: StateStore;

  constructor(
    election: Election,
    readonly course: Course,
  ) {
    this.system = new System(election, course);
    this.referee = new Referee(this.system);
    this.costs = new Costs(election, this.system.steps, course);
    this.store = new StateStore(this.system.wiring.width, this.graph.targets);
  }

  run(): void {
    const { system, store, graph, course } = this;
    this.first = system.initial();
    const state = this.first.slice();
    const visit = (next: Int32Array, move: Move): void => this.record(next, move);
    store.keep(state);
    try {
      while (graph.expanded < store.size && this.setback === undefined) {
        const number = graph.expanded;
        if (number >= course.limit || number % LOOK_UP_EVERY === 0 || store.bytesUsed > MOST.stateBytes) this.lookUp();
        store.read(number, state);
        system.expand(state, course.isReduced, visit);
        if (graph.labels.length === graph.from(number)) this.finish(number, state);
        graph.firstEdge.push(graph.labels.length);
        if (graph.expanded === store.size) store.settle();
        if (system.steps.readClock && !course.clock) this.setback = 'the clock is read';
      }
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      this.cutShort = error.message;
    } finally {
      store.settle();
      graph.size = store.size;
    }
  }

  pathTo(kind: ViolationKind): Path {
    const { state = 0, edge } = this.violations.get(kind) ?? {};
    return edge === undefined ? this.graph.pathTo(state) : [...this.graph.pathTo(state), edge];
  }

  private record(next: Int32Array, move: Move): void {
    const { graph, store, referee } = this;
    const known = store.size;
    store.offer(next);
    if (referee.hasInvariant) store.settle();
    if (referee.minds(move, store.size > known)) this.judge(next, move);
    graph.labels.push(2 * this.costs.of(move) + (move.isRandom ? 1 : 0));
    // While nobody steps down, two leaders at any moment are two leaders at the end, which the reduction keeps.
    if (move.effect.resigns && referee.mindsOverlap && this.course.isReduced) this.setback = 'a leader steps down';
  }

  private judge(next: Int32Array, move: Move): void {
    const { graph, violations } = this;
    for (const kind of this.referee.afterMove(next, move)) {
      if (!violations.has(kind)) violations.set(kind, { state: graph.expanded, edge: graph.labels.length });
    }
  }

  private finish(number: number, state: Int32Array): void {
    const { finish, kinds } = this.referee.atEnd(state);
    this.finishes.set(number, finish);
    for (const kind of kinds) if (!this.violations.has(kind)) this.violations.set(kind, { state: number });
  }

  private lookUp(): void {
    const { graph, course, store, violations } = this;
    const { steps, queues } = this.system;
    if (
      violations.size > 0 &&
      graph.expanded >= Math.min(SMALL, course.limit) &&
      course.isEnough([...violations.keys()])
    ) {
      throw new OutOfReach('The search stopped once it had found a violation.');
    }
    if (graph.expanded >= course.limit) {
      throw new OutOfReach(
        `The search reached its limit of ${counted(course.limit, 'state')}. A larger \`limit\` lets it go on.`,
      );
    }
    const parts = steps.locals.count + steps.messages.entries.length + queues.numbering.entries.length;
    const partText = steps.locals.weight + steps.messages.weight + queues.numbering.weight;
    if (
      store.bytesUsed > MOST.stateBytes ||
      graph.targets.length > MOST.edges ||
      parts > MOST.parts ||
      partText > MOST.partText
    ) {
      throw new OutOfReach(`The search reached its limit of memory after ${counted(graph.expanded, 'state')}.`);
    }
    if (graph.expanded > 0) course.onProgress?.(graph.expanded);
  }
}
