import { roundTrip } from '../model/delay';
import type { Election } from '../model/election';
import { startingFactor } from '../model/faults';
import { RECEIVES, type Network } from '../model/network';
import type { Identity, Knowledge } from '../model/process';
import { AlgorithmError } from './algorithm-error';
import { Ends } from './ends';
import { Population } from './population';

/** What a process knows of itself. One object moves from process to process, so a step allocates nothing. */
export class Cursor implements Identity {
  readonly knows: Knowledge;
  readonly population: Population;
  readonly ends: Ends;
  /** The process that it stands for now. */
  position = 0;
  protected readonly network: Network;
  private readonly prefersSmall: boolean;
  private readonly isComplete: boolean;
  /** The positions, from the best ID to the worst. */
  private ranking: number[] | undefined = undefined;

  /** It takes over the memory of `spare`, which must be of the same network and not be used again. */
  constructor(
    private readonly election: Election,
    spare?: Cursor,
  ) {
    this.network = election.network;
    this.prefersSmall = election.preference === 'min';
    this.isComplete = election.protocol.needs.network === 'complete';
    this.population = new Population(election, spare?.population);
    this.ends = spare?.ends ?? new Ends(election.network);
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
    return this.ends.countAt(this.position);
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
    return this.population.ids[this.positionAt(port)];
  }

  startingResourceAt(port: number): number {
    this.needComplete('startingResourceAt');
    return startingFactor(this.election.faults.resources, this.positionAt(port));
  }

  portTo(id: number): number | undefined {
    this.needComplete('portTo');
    const other = this.population.positionOf(id);
    return other === undefined || id === this.id ? undefined : this.portToPosition(other);
  }

  portsByRank(): number[] {
    this.needComplete('portsByRank');
    const ranking = (this.ranking ??= this.rankAll());
    const ports = new Array<number>(this.isHelper ? ranking.length : ranking.length - 1);
    for (let rank = 0, count = 0; rank < ranking.length; rank++) {
      if (ranking[rank] !== this.position) ports[count++] = this.portToPosition(ranking[rank]);
    }
    return ports;
  }

  beats(id: number): boolean {
    return this.prefers(this.id, id);
  }

  prefers(id: number, other: number): boolean {
    return this.prefersSmall === true ? id < other : id > other;
  }

  best(id: number, other: number): number {
    return this.prefers(other, id) ? other : id;
  }

  protected endOf(port: number): number {
    if (port >>> 0 !== port || port >= this.ports) throw this.error(`has no port ${port}`);
    return this.ends.firstOf(this.position) + port;
  }

  protected error(deed: string): AlgorithmError {
    return new AlgorithmError(`Process ${this.id} ${deed}.`);
  }

  private rankAll(): number[] {
    const { ids } = this.population;
    const sign = this.prefersSmall ? 1 : -1;
    return this.population.where(() => true).sort((one, other) => sign * (ids[one] - ids[other]));
  }

  /** A complete network's ports are in the order of their peers' positions. */
  private portToPosition(other: number): number {
    return other < this.position ? other : other - 1;
  }

  private positionAt(port: number): number {
    this.endOf(port);
    return port < this.position ? port : port + 1;
  }

  private needComplete(method: string): void {
    if (!this.isComplete) throw this.error(`calls ${method} without needing a complete network`);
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
