import type { Protocol } from '../model/algorithm';
import { roundTrip } from '../model/delay';
import type { Election } from '../model/election';
import { degree, RECEIVES, SENDS, type Network } from '../model/network';
import { ASLEEP, CANDIDATE, LEADER, LOST, STATUSES } from '../model/process';
import type { Knowledge, Message, Process, Status } from '../model/process';
import { AlgorithmError } from './algorithm-error';
import { NOBODY, Population } from './population';

/** Where a step's effects go. Whoever implements it also chooses the next step. */
export interface World {
  readonly now: number;
  transmit(end: number, message: Message): void;
  statusChanged(position: number, before: number): void;
  ruleFollowed(name: string): void;
  setTimer(position: number, name: string, delay: number): void;
  cancelTimer(position: number, name: string): void;
  roll(position: number, sides: number): number;
}

/**
 * Takes one step of one process, for any world. To a handler it *is* that process: one object moves from process to
 * process, so a step allocates nothing.
 */
export class Stepper implements Process {
  readonly knows: Knowledge;
  readonly population: Population;
  private readonly protocol: Protocol;
  private readonly network: Network;
  private readonly prefersSmall: boolean;
  private positionsById: Map<number, number> | undefined;
  private position = 0;

  constructor(
    election: Election,
    private readonly world: World,
  ) {
    this.protocol = election.protocol;
    this.network = election.network;
    this.prefersSmall = election.preference === 'min';
    this.population = new Population(election);
    this.knows = new Facts(election);
    for (let position = 0; position < this.network.size; position++) this.initialise(position);
  }

  initialise(position: number): void {
    this.position = position;
    this.population.states[position] = this.protocol.init(this);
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

  get id(): number {
    return this.population.ids[this.position];
  }

  get initiator(): boolean {
    return this.population.initiators[this.position] === 1;
  }

  get ports(): number {
    return degree(this.network, this.position);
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

  hears(port: number): boolean {
    return (this.network.flow[this.endOf(port)] & RECEIVES) !== 0;
  }

  idAt(port: number): number {
    this.needComplete('idAt');
    return this.population.ids[this.network.peer[this.endOf(port)]];
  }

  portTo(id: number): number {
    this.needComplete('portTo');
    this.positionsById ??= new Map(this.population.ids.map((known, position) => [known, position]));
    const other = this.positionsById.get(id);
    if (other === undefined || other === this.position) throw this.error(`has no port to ${id}`);
    // A complete network's ports are in the order of their peers' positions.
    return other < this.position ? other : other - 1;
  }

  beats(id: number): boolean {
    return this.prefers(this.id, id);
  }

  prefers(id: number, other: number): boolean {
    return this.prefersSmall ? id < other : id > other;
  }

  best(id: number, other: number): number {
    return this.prefers(other, id) ? other : id;
  }

  send(port: number, message: Message): void {
    const end = this.endOf(port);
    if (this.network.flow[end] & SENDS) this.world.transmit(end, message);
    else this.sendAgainstArc(port);
  }

  broadcast(message: Message, except = -1): void {
    const { firstEnd, flow } = this.network;
    const first = firstEnd[this.position];
    const last = firstEnd[this.position + 1];
    for (let end = first; end < last; end++) {
      if (end - first !== except && flow[end] & SENDS) this.world.transmit(end, message);
    }
  }

  win(): void {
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

  enterRound(round: number): void {
    const { rounds } = this.population;
    if (round > rounds[this.position]) rounds[this.position] = round;
  }

  rule(name: string): void {
    this.world.ruleFollowed(name);
  }

  setTimer(name: string, delay: number): void {
    if (this.protocol.timeout === undefined) throw this.error('sets a timer, but has no timeout handler');
    if (!(delay >= 0 && delay < Infinity)) throw this.error(`sets the timer ${name} to ${delay}, which is no delay`);
    this.world.setTimer(this.position, name, delay);
  }

  cancelTimer(name: string): void {
    this.world.cancelTimer(this.position, name);
  }

  roll(sides: number): number {
    if (!Number.isInteger(sides) || sides < 1) throw this.error(`rolls a die of ${sides} sides`);
    return this.world.roll(this.position, sides);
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

  private endOf(port: number): number {
    const { firstEnd } = this.network;
    const end = firstEnd[this.position] + port;
    if (port >>> 0 !== port || end >= firstEnd[this.position + 1]) throw this.error(`has no port ${port}`);
    return end;
  }

  /** An algorithm for two-way links cannot know better: its message just goes nowhere, and the judge shows the harm. */
  private sendAgainstArc(port: number): void {
    if (this.protocol.needs.network !== 'connected') throw this.error(`sends on port ${port}, which only receives`);
  }

  private needComplete(method: string): void {
    if (this.protocol.needs.network !== 'complete')
      throw this.error(`calls ${method} without needing a complete network`);
  }

  private error(deed: string): AlgorithmError {
    return new AlgorithmError(`Process ${this.id} ${deed}.`);
  }
}

class Facts implements Knowledge {
  readonly size: number;
  readonly roundTrip: number;

  constructor(private readonly election: Election) {
    this.size = election.network.size;
    this.roundTrip = roundTrip(election.delay);
  }

  get diameter(): number {
    return this.election.diameter();
  }
}
