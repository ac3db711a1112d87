import type { Election } from '../../model/election';
import { startingFactor } from '../../model/faults';
import { copyData, spellData } from '../../model/plain-data';
import { LEADER, type Message } from '../../model/process';
import { AlgorithmError, changedMessage } from '../algorithm-error';
import type { Population } from '../population';
import { Stepper, type World } from '../stepper';
import { Traffic } from '../traffic';
import { less, Locals, type Local } from './locals';
import { Numbering } from './numbering';
import { ABSENT, TripleMap } from './triple-map';

/** A step that rolls more ways than this is taken to roll until it likes the outcome. */
const MOST_BRANCHES = 100_000;

export type Stimulus =
  | { handler: 'start' | 'suspect' }
  | { handler: 'receive'; port: number; message: number }
  | { handler: 'timeout'; timer: string };

/** One way in which a step can go. */
export interface Effect {
  local: number;
  /** `leads` and `hasWon` are as of that send, for a crash that cuts the step there. */
  sends: {
    end: number;
    message: number;
    kind: string;
    leads: boolean;
    hasWon: boolean;
    rounds: number;
    rolls: number;
  }[];
  rolls: number[];
  /** At some moment of the step it became leader, or stopped being one. */
  wins: boolean;
  resigns: boolean;
  /** The search's number for what the sends add to the counts, once it has one. */
  cost?: number;
}

/** What a search keeps apart. Each makes for more states. */
export interface Memory {
  rounds: boolean;
  clock: boolean;
}

/** The world of a search: it runs each distinct step of a process once, and remembers what came of it. */
export class LocalSteps implements World {
  readonly locals: Locals;
  readonly messages = new Numbering<Message>();
  readonly population: Population;
  readClock = false;
  /** The step that was begun last, for the report if it fails. */
  attempt: { position: number; stimulus: Stimulus; rolls: number[] } | undefined;
  private readonly stepper: Stepper;
  private readonly kinds: Traffic;
  private readonly learnt: Effect[][] = [];
  /** By receiving end, local state and message: an index of `learnt`. */
  private readonly receipts = new TripleMap();
  /** The other steps, by position, local state and stimulus. */
  private readonly others = new TripleMap();
  private readonly stimuli = new Numbering<Stimulus>();

  private clock = 0;
  private effect: Effect = { local: 0, sends: [], rolls: [], wins: false, resigns: false };
  private sent: [Message, number][] = [];
  private timers = new Map<string, number>();
  private forced: number[] = [];
  private sides: number[] = [];

  constructor(
    private readonly election: Election,
    private readonly memory: Memory,
  ) {
    this.stepper = new Stepper(election, this);
    this.population = this.stepper.population;
    this.kinds = new Traffic(election.protocol.kinds, false);
    this.locals = new Locals(election.network.size);
  }

  /** The number of each process's first state. */
  begin(): number[] {
    this.stepper.populate();
    return this.election.ids.map((_, position) => this.capture(position));
  }

  onMessage(position: number, local: number, port: number, message: number): Effect[] {
    const end = this.election.network.firstEnd[position] + port;
    let index = this.receipts.get(end, local, message);
    if (index === ABSENT)
      index = this.receipts.add(
        end,
        local,
        message,
        this.learn(position, local, { handler: 'receive', port, message }),
      );
    return this.learnt[index];
  }

  on(position: number, local: number, stimulus: Exclude<Stimulus, { handler: 'receive' }>): Effect[] {
    const name = stimulus.handler === 'timeout' ? `timer ${stimulus.timer}` : stimulus.handler;
    const number = this.stimuli.numberOf(name, () => stimulus);
    let index = this.others.get(position, local, number);
    if (index === ABSENT) index = this.others.add(position, local, number, this.learn(position, local, stimulus));
    return this.learnt[index];
  }

  /** Puts a process's state where the judge and the handlers look for it. */
  load({ position, state, status, leader, rounds }: Local): void {
    const { states, statuses, leaders } = this.population;
    states[position] = state;
    statuses[position] = status;
    leaders[position] = leader;
    this.population.rounds[position] = rounds;
  }

  get now(): number {
    this.readClock = true;
    return this.clock;
  }

  transmit(first: number, last: number, except: number, message: Message): void {
    for (let end = first; end < last; end++) if (end !== except) this.send(end, message);
  }

  private send(end: number, message: Message): void {
    const { position } = this.stepper;
    const { wins: hasWon, rolls, sends } = this.effect;
    this.kinds.kindOf(message);
    const number = this.numberOf(message);
    this.sent.push([message, number]);
    const leads = this.population.statuses[position] === LEADER;
    sends.push({
      end,
      message: number,
      kind: message.kind,
      leads,
      hasWon,
      rounds: this.roundsOf(position),
      rolls: rolls.length,
    });
  }

  statusChanged(position: number, before: number): void {
    this.effect.resigns ||= before === LEADER;
    this.effect.wins ||= this.population.statuses[position] === LEADER;
  }

  ruleFollowed(): void {
    // Only a trace shows rules.
  }

  setTimer(_: number, name: string, delay: number): void {
    this.timers.set(name, less(delay, 0));
  }

  cancelTimer(_: number, name: string): void {
    this.timers.delete(name);
  }

  roll(_: number, sides: number): number {
    const { rolls } = this.effect;
    if (this.sides.push(sides) > 1000) throw tooManyRolls();
    rolls.push(this.forced[rolls.length] ?? 1);
    return rolls[rolls.length - 1];
  }

  resource(position: number): number {
    return position < this.population.size ? startingFactor(this.election.faults.resources, position) : 0;
  }

  /** Counts through all the outcomes of the step's rolls, like an odometer. Returns their place in `learnt`. */
  private learn(position: number, local: number, stimulus: Stimulus): number {
    const effects: Effect[] = [];
    for (this.forced = []; ;) {
      const effect = this.take(position, local, stimulus);
      if (this.election.distrusted && spellData(this.take(position, local, stimulus)) !== spellData(effect)) {
        throw new AlgorithmError(
          'The same step went two different ways. A handler may use only its process and its message, and `process.roll` for chance.',
        );
      }
      if (effects.push(effect) > MOST_BRANCHES) throw tooManyRolls();
      const last = effect.rolls.findLastIndex((roll, index) => roll < this.sides[index]);
      if (last < 0) break;
      this.forced = [...effect.rolls.slice(0, last), effect.rolls[last] + 1];
    }
    return this.learnt.push(effects) - 1;
  }

  private take(position: number, number: number, stimulus: Stimulus): Effect {
    const { stepper } = this;
    const local = this.locals.at(position, number);
    this.load({ ...local, state: copyData(local.state) });
    this.effect = { local: 0, sends: [], rolls: [], wins: false, resigns: false };
    this.attempt = { position, stimulus, rolls: this.effect.rolls };
    [this.clock, this.timers, this.sent, this.sides] = [local.now, new Map(local.timers), [], []];

    if (stimulus.handler === 'receive') {
      const message = copyData(this.messages.entries[stimulus.message]);
      this.sent.push([message, stimulus.message]);
      stepper.deliver(position, stimulus.port, message);
    } else if (stimulus.handler === 'timeout') {
      this.timers.delete(stimulus.timer);
      stepper.timeout(position, stimulus.timer);
    } else if (stimulus.handler === 'start') stepper.start(position);
    else stepper.notice(position);

    for (const [message, asSent] of this.sent) {
      if (this.numberOf(message) !== asSent) throw changedMessage(this.messages.entries[asSent].kind);
    }
    this.effect.local = this.capture(position);
    return this.effect;
  }

  private capture(position: number): number {
    const { states, statuses, leaders } = this.population;
    const timers = [...this.timers].sort(([one], [other]) => (one < other ? -1 : 1));
    const held = { state: states[position], status: statuses[position], leader: leaders[position] };
    return this.locals.numberOf({ position, ...held, rounds: this.roundsOf(position), timers, now: this.clock });
  }

  private roundsOf(position: number): number {
    return this.memory.rounds ? this.population.rounds[position] : 0;
  }

  private numberOf(message: Message): number {
    return this.messages.numberOf(spellData(message), () => copyData(message));
  }
}

function tooManyRolls(): AlgorithmError {
  return new AlgorithmError('One step rolls in too many ways to search. Roll once for the choice that it needs.');
}
