import { roundTrip } from '../model/delay';
import type { Election } from '../model/election';
import { startingFactor } from '../model/faults';
import { degree, RECEIVES, type Network } from '../model/network';
import type { Identity, Knowledge } from '../model/process';
import { AlgorithmError } from './algorithm-error';
import { Population } from './population';

/** What a process knows of itself. One object moves from process to process, so a step allocates nothing. */
export class Cursor implements Identity {
  readonly knows: Knowledge;
  readonly population: Population;
  /** The process that it stands for now. */
  position = 0;
  protected readonly network: Network;
  private readonly prefersSmall: boolean;

  constructor(
    private readonly election: Election,
    spare?: Population,
  ) {
    this.network = election.network;
    this.prefersSmall = election.preference === 'min';
    this.population = new Population(election, spare);
    this.knows = new Facts(election, this.population.size);
  }

  get id(): number {
    return this.population.ids[this.position];
  }

  get initiator(): boolean {
    return this.population.initiators[this.position] === 1;
  }

  get isHelper(): boolean {
    return this.position >= this.population.size;
  }

  get ports(): number {
    return degree(this.network, this.position);
  }

  get successor(): number {
    this.needComplete('successor');
    return this.position < this.population.size - 1 ? this.position : 0;
  }

  hears(port: number): boolean {
    return (this.network.flow[this.endOf(port)] & RECEIVES) !== 0;
  }

  idAt(port: number): number {
    this.needComplete('idAt');
    return this.population.ids[this.network.peer[this.endOf(port)]];
  }

  startingResourceAt(port: number): number {
    this.needComplete('startingResourceAt');
    return startingFactor(this.election.faults.resources, this.network.peer[this.endOf(port)]);
  }

  portTo(id: number): number | undefined {
    this.needComplete('portTo');
    const other = this.population.positionOf(id);
    if (other === undefined || id === this.id) return undefined;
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

  protected endOf(port: number): number {
    const { firstEnd } = this.network;
    const end = firstEnd[this.position] + port;
    if (port >>> 0 !== port || end >= firstEnd[this.position + 1]) throw this.error(`has no port ${port}`);
    return end;
  }

  protected error(deed: string): AlgorithmError {
    return new AlgorithmError(`Process ${this.id} ${deed}.`);
  }

  private needComplete(method: string): void {
    if (this.election.protocol.needs.network !== 'complete') {
      throw this.error(`calls ${method} without needing a complete network`);
    }
  }
}

class Facts implements Knowledge {
  readonly roundTrip: number;

  constructor(
    private readonly election: Election,
    readonly size: number,
  ) {
    this.roundTrip = roundTrip(election.delay);
  }

  get diameter(): number {
    return this.election.diameter();
  }
}
