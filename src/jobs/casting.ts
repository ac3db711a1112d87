import type { Preference, Protocol } from '../model/algorithm';
import { choose } from '../model/choose';
import type { Wakeup } from '../model/election';
import { startingFactor, type FaultPlan, type InitialLevel, type Selection, type Victims } from '../model/faults';
import { favourite } from '../model/favourite';
import { Dice } from '../model/random';
import type { IdChoice, ProcessName, Scenario } from '../model/scenario';

/** `placement` counts the orders of `every`, as a dictionary would list them. */
export function drawIds(choice: IdChoice, size: number, seed: number, placement: number): number[] {
  if (Array.isArray(choice)) return choice;
  const ids = new Array<number>(size);
  for (let position = 0; position < size; position++)
    ids[position] = choice === 'descending' ? size - position : position + 1;
  if (choice === 'random') return new Dice(seed, 'ids').shuffle(ids);
  // From the right, each digit of the placement says which of the IDs from there on stands there.
  for (let position = size - 2, rest = choice === 'every' ? placement : 0; rest > 0; position--) {
    const rank = rest % (size - position);
    rest = Math.floor(rest / (size - position));
    ids[position] += rank;
    for (let later = position + 1; later < size; later++) if (ids[later] <= ids[position]) ids[later]--;
  }
  return ids;
}

/** Gives the processes of one run their parts: who is dead, who starts, who has what. */
export class Casting {
  private positionsById: Map<number, number> | undefined;

  constructor(
    private readonly scenario: Scenario,
    private readonly ids: number[],
    private readonly seed: number,
  ) {}

  faults({ winner }: Protocol, preference: Preference): FaultPlan {
    const { scenario, ids } = this;
    const { timed, onSend, detection, loss, until } = scenario.faults;
    const resources = scenario.faults.resources.map((resource) => ({
      ...resource,
      initial: this.levels(resource.name, resource.initial),
    }));

    const dead = new Set<number>();
    for (const { vital, initial } of resources)
      if (vital) initial.forEach((level, position) => level === 0 && dead.add(position));
    const opening = timed.flatMap((fault) => (fault.type === 'crash' && fault.at === 0 ? fault.who : []));
    const dice = new Dice(this.seed, 'victims');
    // The certain come first, so that the order of the statements does not matter.
    for (const who of opening.toSorted(
      (one, other) => Number(one.pick === 'random') - Number(other.pick === 'random'),
    )) {
      if (who.pick !== 'leader')
        for (const position of choose(this.placed(who), [...this.living(dead)], dice)) dead.add(position);
    }
    let formerLeader: number | undefined;
    for (const who of opening) {
      if (who.pick !== 'leader') continue;
      const starters = winner === 'best-initiator' ? this.namedInitiators() : undefined;
      const stands = (position: number): boolean => !dead.has(position) && (starters?.has(position) ?? true);
      const factor = (position: number): number => startingFactor(resources, position);
      const position = favourite(winner, preference, { ids, size: ids.length, stands, factor });
      if (position >= 0) dead.add((formerLeader = position));
    }

    const victims = (who: Victims<ProcessName>): Victims<number> => (who.pick === 'leader' ? who : this.placed(who));
    return {
      deadAtStart: [...dead].sort((one, other) => one - other),
      formerLeader,
      timed: timed.flatMap((fault): FaultPlan['timed'] => {
        if (fault.type === 'crash') return fault.at === 0 ? [] : [{ ...fault, who: victims(fault.who) }];
        return [fault.type === 'heal' ? fault : { ...fault, who: this.placed(fault.who) }];
      }),
      onSend: onSend.map((fault) => ({ ...fault, who: victims(fault.who) })),
      detection: detection && { ...detection, who: this.placed(detection.who) },
      resources,
      loss,
      until,
    };
  }

  /** The live initiators. Under `initiators every`, the bits of `set` pick them. */
  wakeups(deadAtStart: number[], set: number): Wakeup[] {
    const { initiators, everyInitiatorSet } = this.scenario;
    const taken = new Set(deadAtStart);
    if (everyInitiatorSet) {
      const processes = this.living(taken).filter((_, bit) => Math.floor(set / 2 ** bit) % 2 === 1);
      return processes.length === 0 ? [] : [{ time: 0, processes }];
    }
    const byTime = new Map<number, number[]>();
    for (const { who, at } of initiators.toSorted((one, other) => one.at - other.at)) {
      if (who.pick !== 'named') {
        const living = this.living(taken);
        const count = who.pick === 'all' ? living.length : Math.min(who.count, living.length);
        const processes =
          who.pick === 'all' ? living : new Dice(this.seed, 'initiators').shuffle(living, count).slice(0, count).sort();
        return count === 0 ? [] : [{ time: at, processes }];
      }
      // With random IDs, an ID and a position may turn out to name one process. Its earlier time stands.
      const positions = byTime.get(at) ?? [];
      for (const position of who.names.map((name) => this.positionOf(name))) {
        if (!taken.has(position)) positions.push(position);
        taken.add(position);
      }
      if (positions.length > 0) byTime.set(at, positions);
    }
    return [...byTime].map(([time, positions]) => ({ time, processes: Int32Array.from(positions).sort() }));
  }

  private levels(name: string, initial: InitialLevel): Float64Array {
    const levels = new Float64Array(this.ids.length);
    if (typeof initial === 'number') return levels.fill(initial);
    if (Array.isArray(initial)) return Float64Array.from(initial);
    // A lane by name keeps one resource's levels when another is added or replaced.
    const lane = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0) | 0;
    const dice = new Dice(this.seed, 'resources', lane);
    return levels.map(() => initial.low + (initial.high - initial.low) * dice.fraction());
  }

  private namedInitiators(): Set<number> | undefined {
    const names = this.scenario.initiators.flatMap(({ who }) => (who.pick === 'named' ? who.names : []));
    return names.length === 0 ? undefined : new Set(names.map((name) => this.positionOf(name)));
  }

  private living(dead: Set<number>): Int32Array {
    const everyone = new Int32Array(this.ids.length);
    for (let position = 0; position < everyone.length; position++) everyone[position] = position;
    return dead.size === 0 ? everyone : everyone.filter((position) => !dead.has(position));
  }

  private placed(who: Selection<ProcessName>): Selection<number> {
    return who.pick === 'named' ? { pick: 'named', names: who.names.map((name) => this.positionOf(name)) } : who;
  }

  private positionOf(name: ProcessName): number {
    if ('position' in name) return name.position;
    this.positionsById ??= new Map(this.ids.map((id, position) => [id, position]));
    return this.positionsById.get(name.id) ?? -1;
  }
}
