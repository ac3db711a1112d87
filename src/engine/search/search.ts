import type { Script } from '../../model/choices';
import type { Election } from '../../model/election';
import { VIOLATION_KINDS, type AlgorithmFailure, type Measures, type ViolationKind } from '../../model/result';
import { failureOf } from '../algorithm-error';
import { endlessRun } from './cycles';
import { cheapestEndings, everyEnding } from './endings';
import { Exploration, type Course } from './exploration';
import type { Path } from './graph';
import { walkAtRandom } from './walks';
import { Witness } from './witness';

/** A plain search of up to this many states looks for a shorter counterexample than the reduced one gave. */
const SHORTENING = 50_000;
const TIMELESS = { time: NaN, elections: NaN, leaderless: NaN, overlap: NaN };

export interface Question extends Pick<Course, 'kinds' | 'delivered' | 'rounds' | 'isEnough' | 'onProgress'> {
  /** Tries every move of every state. The reduction is tested against this. */
  plain?: boolean;
}

export interface Searched {
  states: number;
  /** The gravest first. */
  violations: { kind: ViolationKind; script: Script }[];
  /** Why not every schedule was searched, if so. There are then no endings. */
  cutShort: string | null;
  error?: { failure: AlgorithmFailure; script: Script };
  /** Each distinct way in which a run can end. */
  endings: { measures: Measures; script(): Script }[];
  /** Schedules can go round cycles, so the endings are just the cheapest. */
  unbounded: boolean;
}

/** Explores every order of delivery, with the simulator's handlers and judge. */
export function search(election: Election, question: Question): Searched {
  let course: Course = {
    ...question,
    clock: false,
    limit: election.limit,
    isReduced: !question.plain && mayReduce(election),
  };
  for (;;) {
    const exploration = new Exploration(election, course);
    try {
      exploration.run();
      if (exploration.setback === 'the clock is read') {
        course = { ...course, clock: true };
        continue;
      }
      const { order, looping } = exploration.graph.postorder();
      // Round a cycle the reduction may put off some process for ever, and so miss what that process would do.
      if (exploration.setback === undefined && (looping === undefined || !course.isReduced)) {
        return conclude(exploration, order, looping !== undefined);
      }
      course = { ...course, isReduced: false };
    } catch (error) {
      return failed(exploration, error);
    }
  }
}

/** The reduction reorders the steps of different processes, so nothing may depend on that order but the messages. */
function mayReduce({ protocol, faults }: Election): boolean {
  const strikesByOrder = faults.onSend.some(({ who }) => who.pick === 'leader');
  const noticesAtOnce = faults.onSend.length > 0 && protocol.suspect !== undefined && faults.detection?.after === 0;
  return protocol.invariant === undefined && !strikesByOrder && !noticesAtOnce;
}

function scriptOf({ system, first, graph, course }: Exploration, path: Path): Script {
  return new Witness(system, first, course.isReduced).followAll(graph.turns(path));
}

function conclude(exploration: Exploration, postorder: Int32Array, isCyclic: boolean): Searched {
  const { graph, costs, cutShort } = exploration;
  const scripts = new Map([...exploration.violations.keys()].map((kind) => [kind, counterexample(exploration, kind)]));
  const endless = isCyclic ? endlessRun(graph, postorder) : undefined;
  if (endless !== undefined) {
    const { stem, cycle } = endless;
    scripts.set('endless', { ...scriptOf(exploration, [...stem, ...cycle, ...cycle]), cycle: cycle.length });
  }
  const found = cutShort !== undefined && scripts.size === 0 ? walkAtRandom(exploration) : scripts;
  const endings =
    cutShort !== undefined ? [] : isCyclic ? cheapestEndings(exploration) : everyEnding(exploration, postorder);
  return {
    states: graph.expanded,
    violations: VIOLATION_KINDS.flatMap((kind) => {
      const script = found.get(kind);
      return script === undefined ? [] : { kind, script };
    }),
    cutShort: cutShort ?? null,
    endings: endings.map(({ finish, counts, path }) => ({
      measures: { ...finish, ...costs.name(counts), ...TIMELESS },
      script: () => scriptOf(exploration, path()),
    })),
    unbounded: isCyclic,
  };
}

/** The reduction keeps the length of each whole run, but it may take needless steps before two leaders show. */
function counterexample(exploration: Exploration, kind: ViolationKind): Script {
  const { system, course } = exploration;
  if (kind === 'two-leaders' && course.isReduced) {
    const plain = new Exploration(system.election, {
      ...course,
      isReduced: false,
      limit: SHORTENING,
      onProgress: undefined,
    });
    plain.run();
    if (plain.violations.has(kind)) return scriptOf(plain, plain.pathTo(kind));
  }
  return scriptOf(exploration, exploration.pathTo(kind));
}

function failed(exploration: Exploration, error: unknown): Searched {
  const { system, graph, first, course } = exploration;
  const [move, attempt] = [{ ...system.move }, system.steps.attempt];
  const failure = failureOf(error, attempt?.stimulus.handler ?? 'init');
  const witness = new Witness(system, first, course.isReduced);
  if (attempt !== undefined && graph.expanded < graph.size) {
    witness.followAll(graph.turns(graph.pathTo(graph.expanded)));
    witness.note({ ...move, position: attempt.position }, attempt.rolls);
  }
  return {
    states: graph.expanded,
    violations: [],
    cutShort: failure.message,
    error: { failure, script: witness.script },
    endings: [],
    unbounded: false,
  };
}
