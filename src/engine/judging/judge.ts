import { reelects } from '../../model/algorithm';
import type { Election } from '../../model/election';
import { ASLEEP, CANDIDATE, DEAD, LEADER, LOST } from '../../model/process';
import { VIOLATION_KINDS, type Violation, type ViolationKind } from '../../model/result';
import { mustInform } from '../../model/terms';
import { counted, formatNumber, listed } from '../../model/wording';
import { NOBODY, type Population } from '../population';
import { promisedWinner } from './promise';
import { Reigns, type Moment } from './reigns';

const MOST_NAMED = 5;

/** Holds a run to the definition of an election. It reads statuses and named leaders, and never asks the algorithm. */
export class Judge {
  readonly reigns: Reigns;
  /** An algorithm that re-elects may have two leaders on its way, and is judged only once it has settled. */
  private readonly waitsForEnd: boolean;
  private readonly found: Violation[] = [];

  constructor(
    private readonly election: Election,
    private readonly population: Population,
    private readonly moment: Moment,
  ) {
    this.reigns = new Reigns(election.faults.formerLeader === undefined ? 0 : 1, moment);
    this.waitsForEnd = reelects(election.protocol);
  }

  /** At most one of each kind, the gravest first. */
  get violations(): Violation[] {
    return this.found;
  }

  leaders(): number[] {
    return this.population.where((status) => status === LEADER);
  }

  statusChanged(position: number, before: number): void {
    if (before === LEADER) this.reigns.change(-1);
    if (this.population.statuses[position] !== LEADER) return;
    this.reigns.change(1);
    if (this.reigns.leaders > 1) this.checkOverlap();
  }

  checkOverlap(): void {
    if (!this.waitsForEnd && !this.has('two-leaders') && this.leaders().length > 1) this.reportLeaders('lead at once');
  }

  reportEndless(cycle: number): void {
    this.report(
      'endless',
      [],
      `The run comes back to the same state every ${counted(cycle, 'step')}, so it need never end.`,
    );
  }

  checkInvariant(): void {
    if (this.has('invariant')) return;
    const { population } = this;
    const live = population.where((status) => status !== DEAD).map((position) => population.observe(position));
    const wrong = this.election.protocol.invariant?.(live);
    if (wrong !== undefined) this.report('invariant', [], `The algorithm's invariant breaks: ${wrong}.`);
  }

  /** Judges a run in which nothing more will happen. With nobody alive, nothing is promised. */
  conclude(factorsAtLastTick?: Float64Array): void {
    const { population, reigns } = this;
    const leaders = this.leaders();
    if (leaders.length === 0 && population.where((status) => status !== DEAD).length > 0) {
      const since = reigns.since.now > 0 ? `, and has had none since time ${formatNumber(reigns.since.now)}` : '';
      this.report('no-leader', [], `The run ends with no leader${since}.`);
    }
    if (leaders.length > 1) this.reportLeaders('lead at once, and never stop');

    const undecided = population.where((status) => status === ASLEEP || status === CANDIDATE);
    if (undecided.length > 0) {
      const verb = undecided.length === 1 ? 'has' : 'have';
      this.report('undecided', undecided, `${this.names(undecided)} ${verb} neither won nor lost.`);
    }
    this.checkAgreement(leaders);
    if (leaders.length === 1 && mustInform(this.election.protocol)) this.checkInformed();
    const promised = leaders.length === 1 ? promisedWinner(this.election, population, factorsAtLastTick) : undefined;
    if (promised !== undefined && population.ids[promised.position] !== population.ids[leaders[0]]) {
      const { position, title } = promised;
      this.report(
        'wrong-leader',
        [leaders[0], position],
        `${this.names(leaders)} leads, but the ${title} is ${this.name(position)}.`,
      );
    }
  }

  private has(kind: ViolationKind): boolean {
    return this.found.some((violation) => violation.kind === kind);
  }

  private reportLeaders(deed: string): void {
    if (this.has('two-leaders')) return;
    const leaders = this.leaders();
    this.report('two-leaders', leaders, `${this.names(leaders)} ${deed}.`, this.reigns.since);
  }

  private checkAgreement(leading: number[]): void {
    const { leaders, statuses } = this.population;
    const names = (leader: number, position: number): boolean => leader !== NOBODY && statuses[position] !== DEAD;
    const witness = leading[0] ?? leaders.findIndex(names);
    const dissenter = leaders.findIndex((leader, position) => leader !== leaders[witness] && names(leader, position));
    if (dissenter < 0) return;
    const [first, second] = [witness, dissenter].map((position) => `${this.name(position)} names ${leaders[position]}`);
    this.report('disagreement', [witness, dissenter], `Process ${first} as leader, but ${second}.`);
  }

  private checkInformed(): void {
    const { population } = this;
    const ignorant = population.where((status, position) => status === LOST && population.leaders[position] === NOBODY);
    if (ignorant.length === 0 || this.has('disagreement')) return;
    const verb = ignorant.length === 1 ? 'does' : 'do';
    this.report('disagreement', ignorant, `${this.names(ignorant)} ${verb} not know who leads, and all must.`);
  }

  private name(position: number): string {
    const { ids } = this.population;
    const id = ids[position];
    const isShared = ids.indexOf(id) !== ids.lastIndexOf(id);
    const asides = [this.election.labels?.[position], isShared && `position ${position + 1}`].filter(Boolean);
    return asides.length === 0 ? String(id) : `${id} (${asides.join(', ')})`;
  }

  private names(positions: number[]): string {
    const names = positions.slice(0, MOST_NAMED).map((position) => this.name(position));
    if (positions.length > MOST_NAMED) names.push(`${formatNumber(positions.length - MOST_NAMED)} more`);
    return `${positions.length === 1 ? 'Process' : 'Processes'} ${listed(names)}`;
  }

  private report(kind: ViolationKind, positions: number[], message: string, { now, events } = this.moment): void {
    this.found.push({ kind, message, time: now, step: events, processes: positions.slice(0, MOST_NAMED) });
    this.found.sort((one, other) => VIOLATION_KINDS.indexOf(one.kind) - VIOLATION_KINDS.indexOf(other.kind));
  }
}
