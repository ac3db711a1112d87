import type { Election } from '../model/election';
import { LEADER, LOST } from '../model/process';
import { VIOLATION_KINDS, type Violation, type ViolationKind } from '../model/result';
import { formatNumber, listed } from '../model/wording';
import { NOBODY, type Population } from './population';

const MOST_NAMED = 5;

/** Where a run stands. */
export interface Moment {
  readonly now: number;
  readonly events: number;
}

/** Holds a run to the definition of an election. It reads statuses and named leaders, and never asks the algorithm. */
export class Judge {
  /** How often a process became leader. */
  wins = 0;
  private leaderCount = 0;
  private readonly found = new Map<ViolationKind, Violation>();

  constructor(
    private readonly election: Election,
    private readonly population: Population,
    private readonly moment: Moment,
  ) {}

  get violations(): Violation[] {
    return VIOLATION_KINDS.flatMap((kind) => this.found.get(kind) ?? []);
  }

  leaders(): number[] {
    return this.where((position) => this.population.statuses[position] === LEADER);
  }

  statusChanged(position: number, before: number): void {
    if (before === LEADER) this.leaderCount--;
    if (this.population.statuses[position] !== LEADER) return;
    this.wins++;
    if (++this.leaderCount > 1 && !this.found.has('two-leaders')) this.reportLeaders();
  }

  checkInvariant(): void {
    if (this.found.has('invariant')) return;
    const processes = this.population.ids.map((_, position) => this.population.observe(position));
    const wrong = this.election.protocol.invariant?.(processes);
    if (wrong !== undefined) this.report('invariant', [], `The algorithm's invariant breaks: ${wrong}.`);
  }

  /** Judges a run in which nothing more will happen. */
  conclude(): void {
    const { statuses } = this.population;
    const leaders = this.leaders();
    if (leaders.length === 0) this.report('no-leader', [], 'The run ends with no leader.');

    const undecided = this.where((position) => statuses[position] !== LEADER && statuses[position] !== LOST);
    if (undecided.length > 0) {
      const verb = undecided.length === 1 ? 'has' : 'have';
      this.report('undecided', undecided, `${this.names(undecided)} ${verb} neither won nor lost.`);
    }
    this.checkAgreement(leaders);
    if (leaders.length === 1) this.checkPromise(leaders[0]);
  }

  private reportLeaders(): void {
    const leaders = this.leaders();
    this.report('two-leaders', leaders, `${this.names(leaders)} lead at once.`);
  }

  private checkAgreement(leading: number[]): void {
    const { leaders } = this.population;
    const witness = leading[0] ?? leaders.findIndex((leader) => leader !== NOBODY);
    const dissenter = leaders.findIndex((leader) => leader !== NOBODY && leader !== leaders[witness]);
    if (dissenter < 0) return;
    const [first, second] = [witness, dissenter].map((position) => `${this.name(position)} names ${leaders[position]}`);
    this.report('disagreement', [witness, dissenter], `Process ${first} as leader, but ${second}.`);
  }

  private checkPromise(leader: number): void {
    const { protocol, preference } = this.election;
    if (protocol.winner === 'any') return;
    const { ids, initiators } = this.population;
    const sign = preference === 'min' ? 1 : -1;
    let best = -1;
    for (let position = 0; position < ids.length; position++) {
      const stands = protocol.winner === 'best' || initiators[position] === 1;
      if (stands && (best < 0 || sign * ids[position] < sign * ids[best])) best = position;
    }
    if (ids[best] === ids[leader]) return;
    const promise = `${preference === 'min' ? 'smallest' : 'largest'} ${protocol.winner === 'best' ? 'ID' : 'initiator'}`;
    this.report('wrong-leader', [leader, best], `${this.names([leader])} leads, but the ${promise} is ${ids[best]}.`);
  }

  private where(holds: (position: number) => boolean): number[] {
    const positions: number[] = [];
    for (let position = 0; position < this.population.size; position++) if (holds(position)) positions.push(position);
    return positions;
  }

  private name(position: number): string {
    const { ids } = this.population;
    const id = ids[position];
    return ids.indexOf(id) === ids.lastIndexOf(id) ? String(id) : `${id} (position ${position + 1})`;
  }

  private names(positions: number[]): string {
    const names = positions.slice(0, MOST_NAMED).map((position) => this.name(position));
    if (positions.length > MOST_NAMED) names.push(`${formatNumber(positions.length - MOST_NAMED)} more`);
    return `${positions.length === 1 ? 'Process' : 'Processes'} ${listed(names)}`;
  }

  private report(kind: ViolationKind, positions: number[], message: string): void {
    const { now, events } = this.moment;
    this.found.set(kind, { kind, message, time: now, step: events, processes: positions.slice(0, MOST_NAMED) });
  }
}
