import type { Election } from '../../model/election';
import { ASLEEP, DEAD, LEADER } from '../../model/process';
import { SendTriggers } from '../faults/send-triggers';
import { BEYOND_THE_CLOCK, LAST_EXACT_TIME } from '../timers';
import { ClosedSets } from './closed-set';
import { Commons, detectorSets } from './common';
import { LocalSteps, type Effect, type Memory } from './local-steps';
import { less, type Local } from './locals';
import { OutOfReach } from './out-of-reach';
import { EMPTY, Queues } from './queues';
import { Wiring } from './wiring';

const NO_EFFECT: Effect = { local: 0, sends: [], rolls: [], wins: false, resigns: false };

/** One way from a state to the next. A single object is refilled for each. */
export class Move {
  type: 'start' | 'deliver' | 'timeout' | 'detect' | 'notice' = 'start';
  position = 0;
  /** For a delivery. */
  slot = 0;
  message = 0;
  timer = '';
  /** For `detect`, where chance picked them. */
  picked: number[] | undefined;
  effect = NO_EFFECT;
  /** Chance decides between this move and others. */
  isRandom = false;
}

export type Visit = (next: Int32Array, move: Move) => void;

/** An election as states and moves. Messages take no time, so a timer or a detector waits until none is in flight. */
export class System {
  readonly wiring: Wiring;
  readonly steps: LocalSteps;
  readonly queues: Queues;
  /** The move that is being made. */
  readonly move = new Move();
  private readonly commons = new Commons();
  private readonly closedSets: ClosedSets;
  private readonly triggers: SendTriggers | undefined;
  private readonly everyone: number[];
  private readonly next: Int32Array;
  private readonly hasDeaths: boolean;
  private readonly lastStarter: number;

  constructor(
    readonly election: Election,
    private readonly memory: Memory,
  ) {
    const { network, fifo, faults, ids } = election;
    this.wiring = new Wiring(network);
    this.steps = new LocalSteps(election, memory);
    this.queues = new Queues(fifo);
    this.closedSets = new ClosedSets(this.wiring, fifo);
    this.triggers = faults.onSend.length > 0 ? new SendTriggers(election, this.steps.population.size) : undefined;
    this.everyone = ids.map((_, position) => position);
    this.next = new Int32Array(this.wiring.width);
    this.lastStarter = election.wakeups[0]?.processes.at(-1) ?? -1;
    this.hasDeaths = faults.onSend.length + faults.deadAtStart.length > 0;
  }

  initial(): Int32Array {
    const state = new Int32Array(this.wiring.width);
    state.set(this.steps.begin());
    for (const position of this.election.faults.deadAtStart) state[position] = this.steps.locals.dead(position, 0);
    state[this.wiring.commonSlot] = this.commons.numberOf({
      counts: this.triggers?.initialCounts() ?? [],
      notices: [],
      noticing: [],
    });
    return state;
  }

  local(state: Int32Array, position: number): Local {
    return this.steps.locals.at(position, state[position]);
  }

  /** Puts a whole state where the judge looks for it. */
  load(state: Int32Array): void {
    for (const position of this.everyone) this.steps.load(this.local(state, position));
  }

  /** Calls `visit` for each move, always in the same order. A state with none is final. */
  expand(state: Int32Array, isReduced: boolean, visit: Visit): void {
    const { notices, noticing } = this.commons.at(state[this.wiring.commonSlot]);
    if (this.lastStarter >= 0 && this.local(state, this.lastStarter).status === ASLEEP) return this.start(state, visit);
    if (noticing.length > 0) return this.notice(state, visit);
    if (notices[0]?.left === 0) return this.detect(state, visit);
    const slots = isReduced ? this.closedSets.deliveries(state) : this.wiring.channels;
    let hasDelivered = false;
    for (let index = 0; index < slots.length; index++) {
      if (state[slots[index]] === EMPTY) continue;
      hasDelivered = true;
      this.deliver(state, slots[index], visit);
    }
    if (!hasDelivered) this.passTime(state, visit);
  }

  /** Initiators start in order before anything arrives. A late start looks to the others like slow messages. */
  private start(state: Int32Array, visit: Visit): void {
    const { initiators } = this.steps.population;
    const position = this.everyone.findIndex(
      (other) => initiators[other] === 1 && this.local(state, other).status === ASLEEP,
    );
    this.move.type = 'start';
    this.branch(state, position, this.steps.on(position, state[position], { handler: 'start' }), visit);
  }

  private deliver(state: Int32Array, slot: number, visit: Visit): void {
    const { move, wiring } = this;
    const position = wiring.receiver[slot];
    const queue = state[slot];
    const exits = this.queues.exits(queue);
    for (let exit = 0; exit < exits.length; exit += 2) {
      move.type = 'deliver';
      move.slot = slot;
      move.message = exits[exit];
      const effects = this.steps.onMessage(position, state[position], wiring.port[slot], exits[exit]);
      state[slot] = exits[exit + 1];
      this.branch(state, position, effects, visit);
    }
    state[slot] = queue;
  }

  /** Moves on to the earliest timers or notice. Timers that tie may fire in any order. */
  private passTime(before: Int32Array, visit: Visit): void {
    const { commonSlot } = this.wiring;
    const common = this.commons.at(before[commonSlot]);
    const detection = this.election.protocol.suspect && this.election.faults.detection;
    const dues = this.everyone.flatMap((position) => this.local(before, position).timers.map(([, left]) => left));
    const isStuck = dues.length + common.notices.length === 0;
    if (isStuck && (detection === undefined || this.orphans(before).length === 0)) return;
    const pending = isStuck && detection ? [{ left: less(detection.after, 0), isRepeat: true }] : common.notices;
    const elapsed = dues.reduce((least, left) => Math.min(least, left), pending[0]?.left ?? Infinity);
    if (elapsed > LAST_EXACT_TIME) throw new OutOfReach(BEYOND_THE_CLOCK);

    const state = before.slice();
    for (const position of this.everyone)
      state[position] = this.steps.locals.aged(position, before[position], elapsed, this.memory.clock);
    const notices = pending.map(({ left, isRepeat }) => ({ left: less(left, elapsed), isRepeat }));
    state[commonSlot] = this.commons.numberOf({ ...common, notices });
    if (notices[0]?.left === 0) return this.detect(state, visit);
    for (const position of this.everyone) {
      for (const [timer, left] of this.local(state, position).timers) {
        if (left !== 0) continue;
        Object.assign(this.move, { type: 'timeout', timer });
        this.branch(state, position, this.steps.on(position, state[position], { handler: 'timeout', timer }), visit);
      }
    }
  }

  private detect(state: Int32Array, visit: Visit): void {
    const { next, move, wiring, election } = this;
    const { counts, notices } = this.commons.at(state[wiring.commonSlot]);
    const [{ isRepeat }, ...later] = notices;
    if (election.faults.detection === undefined) return;
    const { sets, isRandom } = detectorSets(election.faults.detection, this.orphans(state), isRepeat);
    for (const noticing of sets) {
      next.set(state);
      next[wiring.commonSlot] = this.commons.numberOf({ counts, notices: later, noticing });
      visit(
        next,
        Object.assign(move, {
          type: 'detect',
          effect: NO_EFFECT,
          isRandom: sets.length > 1,
          picked: isRandom ? noticing : undefined,
        }),
      );
    }
  }

  private notice(before: Int32Array, visit: Visit): void {
    const common = this.commons.at(before[this.wiring.commonSlot]);
    const [position, ...noticing] = common.noticing;
    const state = before.slice();
    state[this.wiring.commonSlot] = this.commons.numberOf({ ...common, noticing });
    this.move.type = 'notice';
    this.branch(state, position, this.steps.on(position, state[position], { handler: 'suspect' }), visit);
  }

  private orphans(state: Int32Array): number[] {
    this.load(state);
    return this.steps.population.orphans();
  }

  private branch(state: Int32Array, position: number, effects: Effect[], visit: Visit): void {
    const { next, move, queues } = this;
    const { slotOf, network } = this.wiring;
    for (let index = 0; index < effects.length; index++) {
      next.set(state);
      const effect =
        this.triggers === undefined ? effects[index] : this.underTriggers(this.triggers, position, effects[index]);
      const { sends } = effect;
      next[position] = effect.local;
      for (let send = 0; send < sends.length; send++) {
        const { end, message } = sends[send];
        if (this.hasDeaths && this.local(next, network.peer[end]).status === DEAD) continue;
        next[slotOf[end]] = queues.extend(next[slotOf[end]], message);
      }
      move.position = position;
      move.effect = effect;
      move.isRandom = effects.length > 1;
      visit(next, move);
    }
  }

  /** Counts the step's sends towards the crashes that wait for them, and cuts it short where one strikes. */
  private underTriggers(triggers: SendTriggers, position: number, effect: Effect): Effect {
    const { next, wiring, election } = this;
    const common = this.commons.at(next[wiring.commonSlot]);
    const counts = [...common.counts];
    let made = 0;
    const fatal = effect.sends.find(
      ({ kind, leads }) =>
        triggers.strikes(counts, position, kind, leads, 0) ||
        (++made && triggers.strikes(counts, position, kind, leads, 1)),
    );
    const after = fatal?.leads && election.protocol.suspect ? election.faults.detection?.after : undefined;
    const notices =
      after === undefined ? common.notices : [...common.notices, { left: less(after, 0), isRepeat: false }];
    next[wiring.commonSlot] = this.commons.numberOf({ ...common, counts, notices });
    if (fatal === undefined) return effect;
    next.fill(EMPTY, wiring.firstInbox[position], wiring.firstInbox[position + 1]);
    return {
      local: this.steps.locals.dead(position, fatal.rounds),
      sends: effect.sends.slice(0, made),
      rolls: effect.rolls.slice(0, fatal.rolls),
      wins: fatal.hasWon,
      resigns: fatal.hasWon || this.local(next, position).status === LEADER,
    };
  }
}
