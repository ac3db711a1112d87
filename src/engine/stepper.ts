import type { Protocol } from '../model/algorithm';
import type { Election } from '../model/election';
import { SENDS } from '../model/network';
import { ASLEEP, CANDIDATE, DEAD, LEADER, LOST, STATUSES } from '../model/process';
import type { Message, Process, Status } from '../model/process';
import { Cursor } from './cursor';
import { NOBODY } from './population';

const NO_END = -1;

/** Where a step's effects go. Whoever implements it also chooses the next step. */
export interface World {
  readonly now: number;
  /** Sends by each end from `first` up to `last`, but for `except`. */
  transmit(first: number, last: number, except: number, message: Message): void;
  statusChanged(position: number, before: number): void;
  ruleFollowed(name: string): void;
  setTimer(position: number, name: string, delay: number): void;
  cancelTimer(position: number, name: string): void;
  roll(position: number, sides: number): number;
  resource(position: number): number;
}

/** Takes one step of one process, for any world. To a handler it is that process. */
export class Stepper extends Cursor implements Process {
  private readonly protocol: Protocol;

  constructor(
    election: Election,
    private readonly world: World,
    spare?: Stepper,
  ) {
    super(election, spare);
    this.protocol = election.protocol;
  }

  /** Gives every process its first state. */
  populate(): void {
    const { states } = this.population;
    for (this.position = 0; this.position < states.length; this.position++)
      states[this.position] = this.protocol.init(this);
  }

  start(position: number): void {
    this.enter(position);
    this.protocol.start(this);
  }

  deliver(position: number, port: number, message: Message): void {
    this.enter(position);
    this.protocol.receive(this, message, port);
  }

  timeout(position: number, timer: string): void {
    this.enter(position);
    this.protocol.timeout?.(this, timer);
  }

  notice(position: number): void {
    this.enter(position);
    this.protocol.suspect?.(this);
  }

  crash(position: number): void {
    this.position = position;
    this.population.leaders[position] = NOBODY;
    this.become(DEAD);
  }

  /** With no handler for it, a process comes back as it first began: asleep, or starting if `starts`. */
  recover(position: number, starts: boolean): void {
    this.position = position;
    this.population.states[position] = this.protocol.init(this);
    this.become(ASLEEP);
    if (this.protocol.recover !== undefined) {
      this.enter(position);
      this.protocol.recover(this);
    } else if (starts) this.start(position);
  }

  get state(): object {
    return this.population.states[this.position];
  }

  get status(): Status {
    return STATUSES[this.population.statuses[this.position]];
  }

  get leader(): number | undefined {
    const leader = this.population.leaders[this.position];
    return leader === NOBODY ? undefined : leader;
  }

  get now(): number {
    return this.world.now;
  }

  get resource(): number {
    return this.world.resource(this.position);
  }

  send(port: number, message: Message): void {
    const end = this.endOf(port);
    if (this.ends.allSend === true || this.network.flow[end] & SENDS)
      this.world.transmit(end, end + 1, NO_END, message);
    else this.sendAgainstArc(port);
  }

  broadcast(message: Message, except?: number): void {
    const first = this.ends.firstOf(this.position);
    const last = first + this.ports;
    const skipped = typeof except === 'number' ? first + except : NO_END;
    if (this.ends.allSend === true) this.world.transmit(first, last, skipped, message);
    else this.sendAlongArcs(first, last, skipped, message);
  }

  win(): void {
    if (this.isHelper) throw this.error('is the helper, which cannot win');
    this.population.leaders[this.position] = this.id;
    this.become(LEADER);
  }

  lose(leader?: number): void {
    const { leaders, statuses } = this.population;
    if (leader !== undefined) leaders[this.position] = leader;
    else if (statuses[this.position] === LEADER) leaders[this.position] = NOBODY;
    this.become(LOST);
  }

  decide(leader: number): void {
    if (leader === this.id) this.win();
    else this.lose(leader);
  }

  stand(): void {
    if (this.population.statuses[this.position] === LOST) this.become(CANDIDATE);
  }

  nextRound(): void {
    this.population.rounds[this.position]++;
  }

  rule(name: string): void {
    this.world.ruleFollowed(name);
  }

  setTimer(name: string, delay: number): void {
    if (this.protocol.timeout === undefined) throw this.error('sets a timer, but has no timeout handler');
    if (!(delay >= 0)) throw this.error(`sets the timer ${name} to ${delay}, which is no delay`);
    this.world.setTimer(this.position, name, delay);
  }

  cancelTimer(name: string): void {
    this.world.cancelTimer(this.position, name);
  }

  roll(sides: number): number {
    if (!Number.isInteger(sides) || sides < 1) throw this.error(`rolls a die of ${sides} sides`);
    return this.world.roll(this.position, sides);
  }

  private sendAlongArcs(first: number, last: number, except: number, message: Message): void {
    const { flow } = this.network;
    for (let end = first; end < last; end++) if (flow[end] & SENDS) this.world.transmit(end, end + 1, except, message);
  }

  private enter(position: number): void {
    this.position = position;
    if (this.population.statuses[position] === ASLEEP) this.become(CANDIDATE);
  }

  private become(status: number): void {
    const { statuses } = this.population;
    const before = statuses[this.position];
    if (before === status) return;
    statuses[this.position] = status;
    this.world.statusChanged(this.position, before);
  }

  /** An algorithm for two-way links cannot know better: its message just goes nowhere, and the judge shows the harm. */
  private sendAgainstArc(port: number): void {
    if (this.protocol.needs.network !== 'connected') throw this.error(`sends on port ${port}, which only receives`);
  }
}
